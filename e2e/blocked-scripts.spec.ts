import { expect, type Route } from '@playwright/test';
import { scriptSnippet } from '../packages/embed/src/export';
import { html, PLAYER_PATH, test } from './embed-host';
import { guess, key, part, RAIN, win } from './embed-play';
import { upload } from './scorm-lms';

const FAULTS = {
  stalls: () => {},
  'is answered by a filter': (route: Route) =>
    route.fulfill({ contentType: 'text/html', body: html('Blocked') }),
};

const PRACTICE = { ...RAIN, game: 'practice' } as const;

const AT_ONCE = { waitUntil: 'commit' } as const;

test.afterEach(({ host }) => {
  // A browser tries to run the filter's page.
  host.errors.splice(0, Infinity, ...host.errors.filter((error) => !error.includes("Unexpected token '<'")));
});

for (const [fault, answer] of Object.entries(FAULTS)) {
  test.describe(`when a script ${fault}`, () => {
    test('a link and a SCORM zip say so', async ({ page, host }) => {
      await page.route(/(view-practice|player)\.js/, answer);
      for (const address of [await host.link(PRACTICE), await upload(host, RAIN, '1.2')]) {
        await page.goto(address, AT_ONCE);
        await expect(page.getByText(/filter (is|may be) blocking it/)).toBeVisible();
      }
    });

    test('the snippet says so, offers its link, and does not hold up the page', async ({ page, host }) => {
      await page.route('**/learn-em.js', answer);
      const snippet = await scriptSnippet(RAIN, host.origin + PLAYER_PATH);
      await page.goto(host.put('/class.html', html(snippet)), { waitUntil: 'domcontentloaded' });
      await expect(page.getByText('has not loaded')).toBeVisible();
      await page.getByRole('link', { name: 'Week 3' }).click();
      await expect(key(page, 'r')).toBeEnabled();
    });

    test('the site says so', async ({ page }) => {
      await page.route('**/assets/*.js', answer);
      await page.goto('./', AT_ONCE);
      await expect(page.getByText('filter may be blocking')).toBeVisible();
    });

    test('a link without its language plays in English, and keeps the garden', async ({ page, host }) => {
      await page.route('**/locale-es.js', answer);
      await page.goto(await host.link({ ...RAIN, options: { interfaceLanguage: 'es' } }), AT_ONCE);
      await win(page, 'rain');
      await part(page, 'keep-garden').click();
      await page.getByLabel('Nickname').fill('Fox');
      await part(page, 'add-learner').click();
      await expect(part(page, 'learner')).toHaveText('Fox');
      expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain('progress');
      expect(host.requests.join()).toContain('locale-es.js');
    });

    test('the element plays without its sentences', async ({ page, host }) => {
      await page.route('**/dictionary-hard.js', answer);
      const body = `<learn-em-game level="hard"></learn-em-game><script src="${PLAYER_PATH}learn-em.js"></script>`;
      await page.goto(host.put('/class.html', html(body)), AT_ONCE);
      await guess(page, 'e');
      await expect(key(page, 'e')).not.toHaveAttribute('data-state', 'unused');
      expect(host.requests.join()).toContain('dictionary-hard.js');
    });
  });
}

test('a game that comes late replaces the message', async ({ page, host }) => {
  const held = new Promise<Route>((resolve) => void page.route('**/view-practice.js', resolve));
  await page.goto(await host.link(PRACTICE), AT_ONCE);
  await expect(page.getByText('has not started')).toBeVisible();
  await (await held).continue();
  await expect(page.locator('[data-game=practice]')).toBeVisible();
  await expect(page.getByText(/has not started|could not be loaded/)).toHaveCount(0);
});
