import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { serve } from '../scripts/serve.mjs';

test.use({ serviceWorkers: 'allow' });

async function hostCopy(folder: string) {
  cpSync(process.env.SITE_FOLDER ?? 'apps/demo/dist', folder, {
    recursive: true,
    filter: (path) => !path.includes('storybook'),
  });
  return serve(folder, { subPath: '/spelling/' });
}

async function visitAndUseAHint(page: Page, url: string) {
  await page.goto(url);
  await page.locator('[data-part="hint"]').click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('once visited, every screen works with no network', async ({ page }, info) => {
  const site = await hostCopy(info.outputPath('site'));
  await visitAndUseAHint(page, site.url);
  site.close();

  await page.reload();
  await expect(page.locator('[data-part="figure"]')).toHaveAttribute('data-petals', '1');
  await expect(page.locator('[data-part="clue"]')).toBeVisible();
  for (const game of ['tiles', 'practice', 'snake', 'frog']) {
    await page.goto(`${site.url}#/${game}`);
    await expect(page.locator(`[data-game="${game}"]`)).toBeVisible();
  }
  await page.goto(`${site.url}#/teachers`);
  await expect(page.getByRole('textbox').first()).toBeVisible();
  await page.goto(`${site.url}embed/play.html#damaged`);
  await expect(page.getByRole('alert')).toBeVisible();
});

test("a teacher's downloads, scanner and guide are stored only once her page has been opened", async ({
  page,
}, info) => {
  const site = await hostCopy(info.outputPath('site'));
  const stored = () =>
    page.evaluate(async () => {
      const [name = ''] = await caches.keys();
      const requests = await (await caches.open(name)).keys();
      return ['/assets/packages-', '.wasm', '.webp'].map((kind) =>
        requests.some(({ url }) => url.includes(kind)),
      );
    });
  await visitAndUseAHint(page, site.url);
  expect(await stored()).toEqual([false, false, false]);
  await page.goto(`${site.url}#/teachers`);
  await expect.poll(stored).toEqual([true, true, true]);
  site.close();
});

test('a new version is picked up, and neither an open tab nor a round is lost', async ({ page }, info) => {
  const folder = info.outputPath('site');
  const site = await hostCopy(folder);
  await visitAndUseAHint(page, site.url);

  const edit = (file: string, from: RegExp, to: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  edit('index.html', /<body/, '<body data-release="new"');
  edit('service-worker.js', /"version":"\w+"/, '"version":"new"');
  // The new release no longer has this screen's file under its old name.
  const gone = readdirSync(join(folder, 'assets')).find((name) => /^AnimalsScreen.*js$/.test(name))!;
  rmSync(join(folder, 'assets', gone));
  edit('service-worker.js', new RegExp(`"assets/${gone}",`), '');
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

  await page.getByRole('link', { name: 'Animals', exact: true }).click();
  await expect(page.getByRole('button', { name: 'play' })).toBeVisible();
  site.close();
  await page.goto(site.url);
  await expect(page.locator('body')).toHaveAttribute('data-release', 'new');
  await expect(page.locator('[data-part="figure"]')).toHaveAttribute('data-petals', '1');
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('the site and the player are stored in her language alone, which outlasts a new version', async ({
    page,
  }, info) => {
    const folder = info.outputPath('site');
    const site = await hostCopy(folder);
    const storedLanguages = (version: string) =>
      page.evaluate(async (version) => {
        const name = (await caches.keys()).find((one) => one.includes(version));
        const files = name ? await (await caches.open(name)).keys() : [];
        return files.flatMap(({ url }) => /\/(?:locale-)?([a-z]{2})(?:-[\w-]{8})?\.js$/.exec(url)?.[1] ?? []);
      }, version);
    await visitAndUseAHint(page, site.url);
    // The site's own text, the library's and the player's. The list maker's preview imports Spanish.
    const expected = ['es', 'de', 'de', 'de'];
    await expect.poll(() => storedLanguages('learn-em')).toEqual(expected);

    const worker = join(folder, 'service-worker.js');
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(/"version":"\w+"/, '"version":"newer"'));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => storedLanguages('newer')).toEqual(expected);

    site.close();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Blume' })).toBeVisible();
    await expect(page.locator('[data-game]')).toHaveAttribute('lang', 'de');
  });
});

test("a filter's page is never stored or run in place of a script", async ({ page, context }, info) => {
  const folder = info.outputPath('site');
  const site = await hostCopy(folder);
  await visitAndUseAHint(page, site.url);
  await context.route('**/embed/rest-of-flower.js', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<p>Blocked' }),
  );
  expect(await page.evaluate(async () => (await fetch('embed/rest-of-flower.js')).text())).toContain(
    "Learn 'Em",
  );

  const worker = join(folder, 'service-worker.js');
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(/"version":"\w+"/, '"version":"new"'));
  const state = await page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    await new Promise((resolve) => installing!.addEventListener('statechange', resolve));
    return installing!.state;
  });
  expect(state).toBe('redundant');
  site.close();
});
