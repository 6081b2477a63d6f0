import { expect, type Route } from '@playwright/test';
import { test } from './embed-host';
import { part, RAIN, win } from './embed-play';

const REST = '**/rest-of-flower.js*';

test('a child who finishes with no connection is told, keeps her work, and can ask again', async ({
  page,
  host,
}) => {
  await page.route(REST, (route) => route.abort());
  await page.goto(await host.link(RAIN));
  for (const word of ['rain', 'train', 'paint']) await win(page, word);
  await expect(part(page, 'rest-waiting')).toContainText('Check your connection');
  await page.reload();
  await expect(part(page, 'rest-waiting')).toContainText('Check your connection');

  await page.unroute(REST);
  await part(page, 'try-again').click();
  await expect(part(page, 'outcome')).toBeFocused();
  await expect(part(page, 'result')).toHaveCount(3);
});

test('spelling and the chooser wait for a slow script, and then start by themselves', async ({
  page,
  host,
}) => {
  const held = new Promise<Route>((resolve) => void page.route(REST, resolve));
  await page.goto(await host.link({ ...RAIN, options: { spellAtEnd: true } }), { waitUntil: 'commit' });
  await part(page, 'keep-garden').click();
  await expect(part(page, 'rest-waiting')).toHaveText('One moment…');
  await page.keyboard.press('Escape');
  await win(page, 'rain');
  await expect(part(page, 'rest-waiting')).toHaveText('One moment…');

  await (await held).continue();
  await expect(page.getByRole('textbox')).toBeFocused();
  await part(page, 'keep-garden').click();
  await expect(part(page, 'add-learner')).toBeVisible();
});

test('nothing moves when the second script comes', async ({ page, host }) => {
  const held = new Promise<Route>((resolve) => void page.route(REST, resolve));
  await page.goto(await host.link(RAIN), { waitUntil: 'commit' });
  const route = await held;
  await expect(page.locator('[data-game]')).toBeFocused();
  await page.waitForFunction(() => [...document.fonts].some(({ status }) => status === 'loaded'));
  const boxes = () =>
    page
      .locator('button, [data-game], [data-part=word]')
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const before = await boxes();
  await route.continue();
  await page.waitForFunction(() => document.adoptedStyleSheets.length > 0);
  expect(await boxes()).toEqual(before);
});
