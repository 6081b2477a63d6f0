import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { test } from './embed-host';
import { key, part } from './embed-play';
import { answer, expectNoScrolling, SORT, sortOf, TEST } from './sort-and-test-play';

const PHONES = [
  { width: 568, height: 320 },
  { width: 667, height: 375 },
  { width: 844, height: 390 },
];

/** What a pupil does, and then the parts that must be in the window beside every button. */
type Step = [act: (page: Page) => Promise<unknown>, ...parts: string[]];

const open = (page: Page) => part(page, 'scene').waitFor();
const tap = (name: string) => (page: Page) => part(page, name).first().tap();
/** The word shows once the device is known to have no voice, and cannot be covered before. */
const seeWord = (page: Page) => expect(part(page, 'word')).toHaveText('hopping');
const list = { ...TEST.list, words: TEST.list.words.slice(0, 1) };

async function miss(page: Page) {
  await answer(page, 'hoping');
  await expect(part(page, 'feedback').first()).toContainText('double');
}

const SORTING: Step[] = [
  [open, 'word', 'rule'],
  [tap('group'), 'word'],
];

const GAMES: Record<string, [Activity, ...Step[]]> = {
  'a sort of two beds': [SORT, ...SORTING],
  'a sort of three beds': [sortOf('r[ai]n:ai, d[ay]:ay, th[ey]:ey', SORT.list.rule), ...SORTING],
  'a sort of four beds': [
    sortOf(
      'ho[pp]ing:double it, ho[p]ing:drop the e, ju[mp]ing:just add the ending, f[a]st:tricky words',
      SORT.list.rule,
    ),
    ...SORTING,
  ],
  tiles: [{ game: 'tiles', list }, [seeWord, 'clue', 'cover'], [tap('cover'), 'clue', 'tiles']],
  'a test': [TEST, [open, 'clue', 'answer', 'check']],
  'a test from right to left': [
    { game: 'test', list: { language: 'he', words: [{ word: 'שלום', clue: 'ברכה' }] } },
    [open, 'clue', 'answer', 'check'],
  ],
  'a test with its keys in keyboard order': [
    { ...TEST, options: { letterOrder: 'keyboard' } },
    [open, 'answer', 'check'],
  ],
  practice: [
    { game: 'practice', list },
    [open, 'clue', 'cover'],
    [tap('cover'), 'clue', 'answer', 'check'],
    [miss, 'answer', 'check'],
  ],
  'the flower': [
    { game: 'flower', list },
    [open, 'clue', 'word', 'picker'],
    [(page) => key(page, 'z').tap(), 'word', 'guesses-left'],
  ],
};

/** The names of the buttons that are cut off, covered or under 24 px. */
const unusableButtons = (page: Page) =>
  page.locator('[data-game] button:visible').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
        const isInside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
        const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return !isInside || !isOnTop || Math.min(width, height) < 24;
      })
      .map((button) => button.ariaLabel ?? button.textContent),
  );

test.use({ hasTouch: true, reducedMotion: 'reduce' });

test("the site's menu leaves a game's keys in view on a phone held sideways", async ({ page }) => {
  await page.goto('./#/flower');
  await part(page, 'picker').waitFor();
  for (const phone of PHONES) {
    await page.setViewportSize(phone);
    await expect.poll(() => unusableButtons(page), `${phone.width}×${phone.height}`).toEqual([]);
  }
});

for (const [name, [activity, ...steps]] of Object.entries(GAMES)) {
  test(`${name} shows its question and its controls together on a phone held sideways`, async ({
    page,
    host,
  }) => {
    await page.goto(await host.link(activity));
    for (const [at, [act, ...parts]] of steps.entries()) {
      await act(page);
      for (const phone of PHONES) {
        const where = `step ${at + 1} at ${phone.width}×${phone.height}`;
        await page.setViewportSize(phone);
        await expectNoScrolling(page, where);
        for (const seen of parts) await expect(part(page, seen), where).toBeInViewport({ ratio: 0.99 });
        // The place of a tap is covered for a moment, against a double tap.
        await expect.poll(() => unusableButtons(page), where).toEqual([]);
      }
    }
  });
}
