import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import type { PupilSettings } from '../packages/core/src/games/pupil-settings';
import { expectNoSidewaysScroll } from './access';
import { simulateVoice } from './cannot-read';
import { test } from './embed-host';
import { WEEK } from './embed-lesson';
import { part } from './embed-play';
import { answer, expectNoScrolling, sortOf } from './sort-and-test-play';

const SMALLEST = { width: 320, height: 568 };
const LARGER = [
  { width: 360, height: 740 },
  { width: 390, height: 844 },
];
const LARGEST: PupilSettings = { textSize: 'largest', letterSpacing: 'widest' };
const RULE =
  'If a word ends in a consonant and y, change the y to i before an ending. Keep the y before -ing.';
const list = {
  language: 'en-GB',
  words: [{ word: 'happiness', sentence: 'Her big smile showed her happiness.' }],
};

/** What a pupil does, and then the parts that she needs together. */
type Step = [act: (page: Page) => Promise<unknown>, ...parts: string[]];

const tap = (name: string) => (page: Page) => part(page, name).tap();
const look = () => Promise.resolve();

async function miss(page: Page) {
  await answer(page, 'happyness');
  await expect(part(page, 'feedback').first()).toContainText('Change');
}

const ARCADE: Step[] = [
  [look, 'word', 'board', 'go'],
  [tap('go'), 'word', 'board', 'down'],
];

const GAMES: [Activity, ...Step[]][] = [
  [{ game: 'flower', list }, [look, 'clue', 'word', 'hint', 'picker']],
  [
    { game: 'practice', list },
    [look, 'clue', 'word', 'cover'],
    [tap('cover'), 'clue', 'answer', 'check'],
    [miss, 'answer', 'check'],
  ],
  [{ game: 'test', list }, [look, 'clue', 'answer', 'check']],
  [{ game: 'tiles', list }, [tap('cover'), 'clue', 'tiles']],
  [
    sortOf(
      'happ[i]ness:change y to i, suppl[y]ing:keep y before -ing, enjo[y]ment:keep y after a vowel',
      RULE,
    ),
    [look, 'word', 'group'],
  ],
  [{ game: 'snake', list }, ...ARCADE],
  [{ game: 'frog', list }, ...ARCADE],
];

/** From the top of the highest of these parts to the foot of the lowest. */
async function heightOf(page: Page, parts: string[]) {
  for (const name of parts) await expect(part(page, name).first()).toBeVisible();
  return page.locator(parts.map((name) => `[data-part="${name}"]`).join()).evaluateAll((all) => {
    const boxes = all.map((one) => one.getBoundingClientRect());
    return Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
  });
}

const wordSize = (page: Page) =>
  page
    .locator('.le-word > div, .le-packet, .le-slots > div')
    .evaluate((word) => parseFloat(getComputedStyle(word).fontSize));

test.use({ hasTouch: true, reducedMotion: 'reduce', viewport: SMALLEST });
test.beforeEach(({ page }) => simulateVoice(page));

for (const [activity, ...steps] of GAMES) {
  test(`${activity.game} holds on a phone with the largest text`, async ({ page, host }) => {
    async function open(settings: PupilSettings) {
      await page.goto('about:blank');
      // With less motion, Snake and Frog wait to be measured.
      await page.goto(await host.link({ ...activity, settings: { ...settings, lessMotion: true } }));
      await part(page, 'scene').waitFor();
      await page.evaluate(() => document.fonts.ready);
      // The next opening must start afresh.
      await page.evaluate(() => addEventListener('pagehide', () => localStorage.clear()));
    }

    await open({});
    await steps[0][0](page);
    const usual = await wordSize(page);

    for (const interfaceLanguage of ['de', 'ar']) {
      await open({ ...LARGEST, interfaceLanguage });
      await expectNoSidewaysScroll(page);
      const cutOff = await page.locator('[data-game] :is(button, .le-card):visible').evaluateAll((all) =>
        all
          .filter((one) => {
            const { left, right } = one.getBoundingClientRect();
            return left < 0 || right > innerWidth;
          })
          .map((one) => one.outerHTML),
      );
      expect(cutOff, interfaceLanguage).toEqual([]);
    }

    await open(LARGEST);
    for (const [at, [act, ...parts]] of steps.entries()) {
      await act(page);
      expect(await heightOf(page, parts), parts.join()).toBeLessThanOrEqual(SMALLEST.height);
      if (at === 0) expect(await wordSize(page)).toBeGreaterThanOrEqual(usual);
      for (const phone of LARGER) {
        await page.setViewportSize(phone);
        await expectNoScrolling(page, `step ${at + 1} at ${phone.width}×${phone.height}`);
      }
      await page.setViewportSize(SMALLEST);
    }
  });
}

test('a long rule folds, so that the next step of a lesson is in view', async ({ page, host }) => {
  await page.goto(await host.link({ ...WEEK, list: { ...WEEK.list, rule: RULE }, settings: LARGEST }));
  await expect(page.locator('.le-stone[aria-current]')).toBeInViewport({ ratio: 1 });
  await expect(part(page, 'example').first()).toBeHidden();
  await page.getByRole('button', { name: 'Read the whole rule' }).tap();
  await expect(part(page, 'example').first()).toBeVisible();
  expect(await page.getByText(RULE).evaluate((rule) => rule.scrollHeight - rule.clientHeight)).toBeLessThan(
    8,
  );
});
