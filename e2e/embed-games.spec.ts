import { expect } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { test } from './embed-host';
import { activityOf, guess, part, type Scope } from './embed-play';
import { ROUTES } from './embed-routes';
import { callsOf, expectWellFormed, launch, leave } from './scorm-lms';

test.use({ reducedMotion: 'reduce' });

const WORDS = ['rain', 'snail'];

async function spell(scope: Scope, text: string) {
  await part(scope, 'answer').fill(text);
  await part(scope, 'check').click();
}

/** Plays one word until its round ends. Arcade rounds may end either way: their own tests play to win. */
async function playWord(scope: Scope, game: Activity['game'], word: string) {
  if (game === 'practice') {
    await part(scope, 'cover').click();
    return spell(scope, word);
  }
  await part(scope, 'start').click();
  await scope.locator('[data-game]').evaluate(async (root: HTMLElement) => {
    const press = (name: string) => root.querySelector<HTMLElement>(`[data-part=${name}]`)!.click();
    while (root.dataset.status === 'playing') {
      press(root.dataset.game === 'frog' ? 'up' : 'wait');
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

for (const game of ['practice', 'snake', 'frog'] as const) {
  for (const [route, open] of Object.entries(ROUTES)) {
    test(`${game} plays to its summary by ${route}`, async ({ page, host }) => {
      const errors: string[] = [];
      page.on('console', (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
      const scope = await open(page, host, activityOf(WORDS, { game, options: { stepMode: true } }));
      for (const [at, word] of WORDS.entries()) {
        await expect(part(scope, 'progress')).toContainText(`Word ${at + 1} of 2`);
        await playWord(scope, game, word);
        await expect(part(scope, 'next')).toHaveText(at === 0 ? 'Next word' : 'Finish');
        // In an arcade game this is Enter on the board, and not a press of the button.
        await page.keyboard.press('Enter');
      }
      await expect(part(scope, 'result')).toHaveText([/rain/, /snail/]);
      expect(errors).toEqual([]);
      const games = host.requests.flatMap((url) => /view-(\w+)/.exec(url)?.[1] ?? []);
      expect(games).toEqual(route === 'link' && game !== 'flower' ? [game] : []);
    });
  }
}

test('SCORM reports what was typed, and the flower is scored on its spelling', async ({ page, host }) => {
  const frame = await launch(page, host, activityOf(['rain'], { options: { spellAtEnd: true } }), '2004');
  await guess(frame, 'rain');
  await frame.getByRole('button', { name: 'Spell it' }).click();
  await spell(frame, 'rane');
  await spell(frame, 'rain');
  await part(frame, 'next').click();
  await expect(part(frame, 'outcome')).toContainText('0 of 1');
  const { interactions, score } = await leave(page);
  expect(Object.values(interactions)).toMatchObject([{ learner_response: 'rane', result: 'incorrect' }]);
  expect(score.raw).toBe('0');
  expectWellFormed(await callsOf(page), '2004');
});

const FULL_LISTS: Activity['list'][] = [
  {
    language: 'en',
    words: [
      {
        word: 'accommodation',
        sentence: 'Our holiday accommodation was a small cottage beside the sea, with a red door.',
        emoji: '🏠',
      },
    ],
  },
  { language: 'cs', words: [{ word: 'žížala', clue: 'Žije v zemi a po dešti vylézá ven na chodník.' }] },
];

for (const [width, height] of [
  [714, 666],
  [1366, 650],
] as const) {
  test(`every game fits ${width} by ${height} without scrolling`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    for (const game of ['flower', 'practice', 'snake', 'frog'] as const) {
      for (const list of FULL_LISTS) {
        await page.goto('about:blank');
        await page.goto(await host.link({ game, list }));
        await expect(page.locator('[data-game]')).toBeVisible();
        await page.evaluate(() => document.fonts.ready);
        const size = () =>
          page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
        await expect.soft.poll(size, `${game} in ${list.language}`).toEqual([width, height]);
      }
    }
  });
}
