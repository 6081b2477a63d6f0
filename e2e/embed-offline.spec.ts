import { expect, type Page } from '@playwright/test';
import { playerLink } from '../packages/embed/src/export';
import { test, type ChangingHost } from './changing-host';
import { handIn, SPANISH_WEEK, WEEK } from './embed-lesson';
import { guess, key, part, RAIN, win } from './embed-play';
import { step } from './lesson-play';

const nextKey = (page: Page, letter: string) => page.locator(`[data-letter-next="${letter}"]`);

async function openAndMissALetter(page: Page, folder: ChangingHost) {
  await page.goto(await playerLink(WEEK, folder.url));
  await step(page, 'flower').click();
  await guess(page, 'z');
}

async function expectNextRelease(page: Page) {
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await expect(nextKey(page, 'z')).toHaveAttribute('data-state', 'wrong');
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const stored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  /** Has the browser look for a new worker, and gives the state in which that one settles. */
  const update = (page: Page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing!;
      while (!/activated|redundant/.test(worker.state))
        await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });

  test('after any one link in her language, a whole lesson plays with no network', async ({
    page,
    folder,
  }) => {
    await page.goto(await playerLink({ ...RAIN, options: { interfaceLanguage: 'es' } }, folder.url));
    await stored(page);
    const scopes = await page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    );
    expect(scopes, "the folder's other pages are left alone").toEqual([`${folder.url}play`]);
    folder.faultOf = () => 'down';
    await page.reload();
    await win(page, 'rain');

    const failed: string[] = [];
    const answered: string[] = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    page.on('requestfinished', (request) => answered.push(request.url()));
    await page.goto(await playerLink(SPANISH_WEEK, folder.url));
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    for (const game of ['tiles', 'practice', 'test', 'snake', 'frog', 'flower']) {
      await step(page, game).click();
      await expect(page.locator(`[data-game="${game}"]`)).toBeVisible();
      if (game === 'flower') await win(page, 'rain');
      await part(page, 'home').click();
    }
    expect(await handIn(page)).toContain('#v1-handin-');
    expect(failed).toEqual([]);
    expect(answered.join()).toMatch(/andika-latin/);
    expect(answered.join()).toMatch(/learn-em-sounds/);
  });

  test('an open tab keeps its release, and the next visit has the new one', async ({ page, folder }) => {
    await openAndMissALetter(page, folder);
    await win(page, 'rain');
    await guess(page, 'z');
    await stored(page);
    folder.isNext = () => true;
    expect(await update(page)).toBe('activated');
    await part(page, 'home').click();
    expect(await handIn(page)).toContain('#v1-handin-');
    await part(page, 'home').click();
    await step(page, 'flower').click();

    folder.faultOf = () => 'down';
    await page.reload();
    await expectNextRelease(page);
  });

  test("a filter's page and half an upload are not stored, and a stalled network is not waited for", async ({
    page,
    folder,
  }) => {
    await openAndMissALetter(page, folder);
    await stored(page);
    folder.isNext = (name) => name !== 'lesson-games.js';
    expect(await update(page)).toBe('redundant');
    folder.isNext = () => true;
    for (const blocked of ['play.html', 'lesson-games.js']) {
      folder.faultOf = (name) => (name === blocked ? 'filtered' : undefined);
      expect(await update(page)).toBe('redundant');
    }
    folder.faultOf = () => 'stalls';
    await page.reload({ waitUntil: 'commit' });
    await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');
  });
});

test.describe("with only the browser's cache", () => {
  test('a cached first script gives way to the next release', async ({ page, folder }) => {
    folder.cacheControl = 'max-age=3600';
    folder.faultOf = (name) => (name === 'learn-em-hand-in.js' ? 'down' : undefined);
    await openAndMissALetter(page, folder);
    await win(page, 'rain');
    await guess(page, 'z');
    folder.faultOf = () => undefined;
    folder.isNext = () => true;
    await part(page, 'home').click();
    await part(page, 'hand-in').click();
    await part(page, 'name').fill('Fox');
    await part(page, 'hand-in').click();
    // The page reloads itself, and then finds its games in the cache, still of the first release.
    await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
    await step(page, 'flower').click();
    await expectNextRelease(page);
  });

  test('half an upload is refused without a loop, and Try again works once it is whole', async ({
    page,
    folder,
  }) => {
    let loads = 0;
    page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
    folder.isNext = (name) => name !== 'lesson-games.js';
    await page.goto(await playerLink(WEEK, folder.url));
    await step(page, 'flower').click();
    await expect(part(page, 'try-again')).toBeVisible();
    folder.isNext = () => true;
    await part(page, 'try-again').click();
    await expect(nextKey(page, 'r')).toBeEnabled();
    expect(loads).toBe(1);
  });
});
