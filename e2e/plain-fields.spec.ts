// The player and the script run on Preact, which sets attributes differently from React.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { encodeActivity } from '../packages/core/src/activity/encode';
import { html, PLAYER_PATH, test, type Host } from './embed-host';
import { activityOf, guess, key, part, win } from './embed-play';

test.use({ reducedMotion: 'reduce' });

const ROUTES: Record<string, (page: Page, host: Host, activity: Activity) => Promise<unknown>> = {
  link: async (page, host, activity) => page.goto(await host.link(activity)),
  async script(page, host, activity) {
    const body = `<div data-learn-em="${await encodeActivity(activity)}"></div><script src="${PLAYER_PATH}learn-em.js"></script>`;
    await page.goto(host.put('/class.html', html(body)));
  },
};

async function expectPlain(field: Locator) {
  await expect(field).toHaveJSProperty('spellcheck', false);
  await expect(field).toHaveJSProperty('translate', false);
  await expect(field).toHaveAttribute('autocorrect', 'off');
  await expect(field).toHaveAttribute('autocomplete', 'off');
  await expect(field).toHaveAttribute('writingsuggestions', 'false');
}

for (const [route, open] of Object.entries(ROUTES)) {
  test(`${route}: the answer field gives no help, and takes oe for œ`, async ({ page, host }) => {
    await open(page, host, { game: 'practice', list: { language: 'fr', words: [{ word: 'sœur' }] } });
    await part(page, 'cover').click();
    await expectPlain(part(page, 'answer'));
    await part(page, 'answer').fill('soeur');
    await part(page, 'answer').press('Enter');
    await expect(part(page, 'next')).toBeVisible();
  });

  test(`${route}: the letter field gives no help`, async ({ page, host }) => {
    await open(page, host, activityOf(['rain'], { options: { input: 'field' } }));
    await expectPlain(part(page, 'answer'));
  });

  test(`${route}: the name field gives no help`, async ({ page, host }) => {
    await open(page, host, activityOf(['rain']));
    await win(page, 'rain');
    await expectPlain(part(page, 'name'));
  });
}

test('link: the nickname field gives no help', async ({ page, host }) => {
  await page.goto(await host.link(activityOf(['rain', 'snow'])));
  await win(page, 'rain');
  await page.getByRole('button', { name: 'Keep my garden' }).click();
  await expectPlain(page.getByRole('textbox'));
});

test('link: the keys o and e are right for œ', async ({ page, host }) => {
  await page.goto(await host.link({ game: 'flower', list: { language: 'fr', words: [{ word: 'sœur' }] } }));
  await guess(page, 'oe');
  for (const letter of 'oeœ') await expect(key(page, letter)).toHaveAttribute('data-state', 'correct');
  await expect(part(page, 'figure')).toHaveAttribute('data-petals', '0');
});
