import { expect, type Page } from '@playwright/test';
import { buildOfflinePage, playerLink } from '../packages/embed/src/export';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { test as withFolder } from './changing-host';
import { html, PLAYER_PATH, test } from './embed-host';
import { WEEK } from './embed-lesson';
import { activityOf, key, part, RAIN, win, type Scope } from './embed-play';
import { step } from './lesson-play';
import { launch, leave } from './scorm-lms';

test.use({ reducedMotion: 'reduce' });

const choice = (scope: Scope, setting: string, value: string) =>
  scope.locator(`[data-setting="${setting}"] [value="${value}"]`);

async function chooseLanguage(scope: Scope, name: string) {
  await part(scope, 'language').click();
  await scope.getByRole('button', { name }).click();
  await part(scope, 'close').click();
}

const pageLanguage = (page: Page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);

test('on a phone she changes her language and size in the middle of a word, and a lesson then has them', async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(await host.link({ ...RAIN, settings: { tint: 'blue' } }));
  await key(page, 'r').click();
  await expect(part(page, 'sounds')).toHaveAttribute('aria-pressed', 'false');
  await part(page, 'sounds').click();
  await chooseLanguage(page, 'العربية');
  await expect.poll(() => pageLanguage(page)).toBe('ar rtl');

  await part(page, 'settings').click();
  await choice(page, 'textSize', 'largest').check();
  await choice(page, 'letterSpacing', 'widest').check();
  await expectNoAxeViolations(page);
  expect(await page.locator('.le-sheet-body').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('a');
  await expect(part(page, 'word')).toHaveText('ra');
  await expectNoSidewaysScroll(page);

  await page.goto('about:blank');
  await page.goto(await host.link({ ...WEEK, settings: { tint: 'peach', interfaceLanguage: 'es' } }));
  await expect(part(page, 'sounds')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('body')).toHaveAttribute('data-text-size', 'largest');
  await expect(page.locator('body')).toHaveAttribute('data-tint', 'peach');
  expect(new Set(host.requests.flatMap((url) => /locale-(\w+)/.exec(url)?.[1] ?? []))).toEqual(
    new Set(['ar']),
  );
});

test('a second tab follows, and the keyboard gets its focus back', async ({ page, context, host }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto(await host.link(RAIN));
  await part(page, 'settings').press('Enter');
  await choice(page, 'theme', 'garden').press('ArrowRight');
  await page.keyboard.press('Escape');
  await expect(part(page, 'settings')).toBeFocused();
  await expect(other.locator('body')).toHaveAttribute('data-theme', 'dark');
});

test('the garden pauses Snake, and names no word while a game is on', async ({ page, host }) => {
  await page.goto(await host.link({ ...WEEK, steps: [{ game: 'flower' }, { game: 'snake' }] }));
  await step(page, 'flower').click();
  await win(page, 'rain');
  await part(page, 'home').click();
  await part(page, 'garden-button').click();
  await expect(part(page, 'sheet')).toContainText('rain');
  await part(page, 'close').click();

  await page.goto('about:blank');
  await page.goto(await host.link(activityOf(['rain'], { game: 'snake', options: { stepMode: true } })));
  await part(page, 'start').click();
  await expect(part(page, 'game')).toHaveAttribute('data-status', 'playing');
  await part(page, 'garden-button').click();
  await expect(part(page, 'plant')).toHaveCount(1);
  expect(await part(page, 'sheet').innerHTML()).not.toMatch(/\brain\b/);
  await expect(part(page, 'game')).not.toHaveAttribute('data-status', 'playing');
});

test('a language that cannot be fetched is owned up to, and she can still play', async ({ page, host }) => {
  await page.route('**/locale-*', (route) => route.abort());
  await page.goto(await host.link({ ...RAIN, settings: { interfaceLanguage: 'de' } }));
  await expect(part(page, 'language-not-loaded')).toBeVisible();
  await win(page, 'rain');
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('a broken link, and a game that does not come, say so in her language', async ({ page, host }) => {
    const link = await host.link({ ...RAIN, game: 'snake' });
    await page.route('**/view-snake.js', (route) => route.abort());
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText('No se ha podido cargar');
    await page.getByRole('combobox').selectOption('de');
    await expect(page.getByRole('alert')).toHaveAttribute('lang', 'de');

    await page.goto('about:blank');
    await page.goto(link.slice(0, -9));
    await expect(part(page, 'problem')).toBeVisible();
    expect(await pageLanguage(page)).toBe('de ltr');
    await chooseLanguage(page, 'Español');
    await expect(part(page, 'problem')).toContainText('enlace');
  });
});

test('an offline file has every language, and asks for nothing', async ({ page, host }) => {
  const url = host.put('/offline.html', await buildOfflinePage(RAIN));
  await page.goto(url);
  await chooseLanguage(page, 'العربية');
  expect(await pageLanguage(page)).toBe('ar rtl');
  expect(host.requests.filter((one) => !one.startsWith('data:'))).toEqual([url]);
});

test("a SCORM zip keeps her settings by the portal's id, which it does not store", async ({ page, host }) => {
  const as = (id: string) => launch(page, host, RAIN, '1.2', { core: { student_id: id } });
  await chooseLanguage(await as('ada-lovelace'), 'Deutsch');
  await leave(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('lovelace');
  await expect(part(await as('ben'), 'game')).toHaveAttribute('lang', 'en');
  await leave(page);
  await expect(part(await as('ada-lovelace'), 'game')).toHaveAttribute('lang', 'de');
});

test('an element takes settings as attributes, and has the bar only when asked', async ({ page, host }) => {
  const body = `<learn-em-game id="plain" words="rain" text-size="large"></learn-em-game>
    <learn-em-game id="hers" words="rain" tint="blue" pupil-bar></learn-em-game>
    <script src="${PLAYER_PATH}learn-em.js"></script>`;
  await page.goto(host.put('/class.html', html(body)));
  const [plain, hers] = [page.locator('#plain'), page.locator('#hers')];
  await expect(part(plain, 'game')).toHaveAttribute('data-text-size', 'large');
  await expect(part(plain, 'pupil-bar')).toHaveCount(0);

  await part(hers, 'settings').click();
  await expect(choice(hers, 'tint', 'blue')).toBeChecked();
  await expect(choice(hers, 'tint', 'green')).toHaveCSS('appearance', 'none');
  await choice(hers, 'tint', 'green').check();
  await expect(part(hers, 'game')).toHaveAttribute('data-tint', 'green');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

withFolder.describe('with a service worker', () => {
  withFolder.use({ serviceWorkers: 'allow' });

  withFolder('only her own language is stored, and it works with no network', async ({ page, folder }) => {
    await page.goto(await playerLink({ ...RAIN, settings: { interfaceLanguage: 'de' } }, folder.url));
    const storedLanguages = () =>
      page.evaluate(async () => {
        const requests = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return requests.flat().flatMap(({ url }) => /locale-(\w+)/.exec(url)?.[1] ?? []);
      });
    await expect.poll(storedLanguages).toEqual(['de']);
    folder.faultOf = () => 'down';
    await page.reload();
    await expect(part(page, 'game')).toHaveAttribute('lang', 'de');
    await part(page, 'settings').click();
    await expect(choice(page, 'tint', 'none')).toBeChecked();
  });
});
