import { expect, test, type Page } from '@playwright/test';
import { losing, spelling } from '../packages/react/test/arcade-listener';
import { expectStatus, open, part, playBy } from './arcade-play';
import { activityOf } from './embed-play';
import { siteLink } from './site-play';

const onShow = (page: Page) =>
  Promise.all(['cell', 'pad', 'score'].map((name) => part(page, name).allTextContents()));

async function expectKept(page: Page, status: string) {
  const before = await onShow(page);
  await page.reload();
  await expectStatus(page, status);
  expect(await onShow(page)).toEqual(before);
}

/** Looks at the word, and starts play. */
async function begin(page: Page) {
  if ((await part(page, 'hint').getAttribute('aria-disabled')) === 'false') await part(page, 'hint').click();
  const word = (await part(page, 'word').textContent())!;
  await page.keyboard.press('Enter');
  await expectStatus(page, 'playing');
  return word;
}

/** Snake finds a letter, and Frog Crossing loses a life. */
const partWay = (page: Page, word: string) =>
  playBy(
    page,
    (news, cells) =>
      !/Yes|bumped/.test(news) && (news.includes('Grumpy') ? spelling(word)(news, cells) : losing(news)),
  );

test.beforeEach(({ context }) => context.addInitScript(() => (Math.random = () => 0.25)));

for (const game of ['snake', 'frog'] as const) {
  for (const where of ['in a link', 'on the site']) {
    test(`a reload in ${game} ${where} keeps the step and the points`, async ({ page }) => {
      if (where === 'on the site') await open(page, game, 'Step by step');
      else
        await page.goto(await siteLink(activityOf(['sun', 'pond'], { game, options: { stepMode: true } })));
      const word = await begin(page);
      await partWay(page, word);
      await expectKept(page, 'ready');
      expect(await begin(page)).toBe(word);
      await playBy(page, spelling(word));
      await expectKept(page, 'won');
      await expect(part(page, 'feedback')).toHaveText(`You got it! The word is ${word}.`);
      const score = await part(page, 'score').textContent();
      await page.keyboard.press('Enter');
      await expectStatus(page, 'ready');
      await page.reload();
      expect(await begin(page)).not.toBe(word);
      await expect(part(page, 'score')).toHaveText(
        where === 'in a link' && game === 'frog' ? /Saved:\s1/ : score!,
      );
    });
  }
}

test('a tab that is behind catches up, and overwrites nothing', async ({ page, context }) => {
  await open(page, 'frog', 'Step by step');
  const idle = await context.newPage();
  await open(idle, 'frog');
  await page.bringToFront();
  await playBy(page, spelling(await begin(page)));
  await expectStatus(page, 'won');
  await part(idle, 'start').click();
  await expectStatus(idle, 'won');
  await expectKept(page, 'won');
});
