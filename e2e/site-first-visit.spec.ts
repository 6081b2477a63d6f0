import { expect, test, type Page } from '@playwright/test';
import { heard, simulateVoice } from './cannot-read';
import { part } from './practice-play';

declare const said: string[];

test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 568 }, locale: 'en-GB' });
test.beforeEach(({ page }) => simulateVoice(page));

const forget = (page: Page) => page.evaluate(() => void (said.length = 0));
const expectHeard = (page: Page, text: RegExp) => expect.poll(() => heard(page)).toMatch(text);
const link = (page: Page, name: string) => page.getByRole('link', { name });

async function openWeekOne(page: Page) {
  await page.goto('./#/scheme');
  await link(page, 'Play week 1').click();
  await part(page, 'lesson').waitFor();
}

test('a voice leads a new child from the first screen to a week, which keeps its own settings', async ({
  page,
}) => {
  await page.goto('./');
  await expectHeard(page, /^Flower game .+ tap the book/s);
  await link(page, 'Tiles').click();
  await expectHeard(page, /Word tiles/);
  await link(page, 'Lessons').click();
  await expectHeard(page, /Lessons .+ the big button with the arrow/s);
  await link(page, 'Play week 1').click();
  await expectHeard(page, /Tap the picture under the arrow/);
  await page.locator('[data-step=flower]').click();
  await part(page, 'letter').first().waitFor();
  expect(await part(page, 'letter').count()).toBeLessThan(20);
});

test('her own choices win over the site’s and the week’s, and the bubble still leads on', async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage['learn-em:settings:guest'] =
      '{"version":1,"chosen":{"readAloud":"on-tap","fewerKeys":false}}';
  });
  await page.goto('./');
  await part(page, 'read-aloud').waitFor();
  expect(await heard(page)).toBe('');
  await part(page, 'read-aloud').click();
  await expectHeard(page, /.+ For lessons, tap the book/s);
  await forget(page);
  await openWeekOne(page);
  expect(await heard(page)).toBe('');
  await page.locator('[data-step=flower]').click();
  await expect(part(page, 'letter')).toHaveCount(26);
});

test('Who is playing? lies over a lesson’s buttons, outlasts a double tap, and closes when she leaves', async ({
  page,
}) => {
  await openWeekOne(page);
  await expect(part(page, 'hand-in')).toBeInViewport({ ratio: 1 });
  await part(page, 'not-you').dblclick();
  const isOnTop = await part(page, 'learners').evaluate((panel) => {
    const { left, top, width } = panel.getBoundingClientRect();
    const heights = Array.from({ length: 20 }, (_, step) => top + 20 + step * 15);
    return heights.every((y) => panel.contains(document.elementFromPoint(left + width - 30, y)));
  });
  expect(isOnTop).toBe(true);
  await link(page, 'Frog').click();
  await expect(part(page, 'learners')).toHaveCount(0);
});

test('the page brings its styles and font, and fetches the styles only if a policy forbids that', async ({
  page,
  baseURL,
}) => {
  const fetched: string[] = [];
  page.on(
    'request',
    (request) => /\/(index-.*\.css|andika-.*)$/.test(request.url()) && fetched.push(request.url()),
  );
  await page.goto('./');
  await expect(part(page, 'scene')).toHaveCSS('display', 'grid');
  await openWeekOne(page);
  expect(await page.evaluate(() => document.fonts.check('1em Andika'))).toBe(true);
  expect(fetched).toEqual([]);

  await page.route(`${baseURL}?strict`, async (route) => {
    const headers = { 'content-type': 'text/html', 'content-security-policy': "default-src 'self'" };
    await route.fulfill({ headers, body: await (await route.fetch()).text() });
  });
  await page.goto('./?strict#/flower');
  await expect(part(page, 'scene')).toHaveCSS('display', 'grid');
  expect(fetched[0]).toMatch(/\.css$/);
});
