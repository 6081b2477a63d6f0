import { decodeActivity, encodeActivity } from '@learn-em/core';
import { expect, it } from 'vitest';
import { optionsFor, SETTINGS } from './settings';

const listOf = (words: string) => ({ language: 'en', words: words.split(',').map((word) => ({ word })) });

it.each([
  ['CAT,DOG', true],
  ['Cat,Ice cream', true],
  ['cat,February', undefined],
  ['猫', undefined],
])('for %s, sets ignoreCase to %s', (words, ignoreCase) => {
  expect(optionsFor('flower', {}, listOf(words))).toEqual({ spellAtEnd: true, ignoreCase });
});

it("lets the teacher's choice win, and leaves out other games' options", () => {
  expect(
    optionsFor('flower', { spellAtEnd: false, ignoreCase: false, speed: 'fast' }, listOf('CAT')),
  ).toEqual({});
});

it('offers only options that a link carries', async () => {
  const list = listOf('cat');
  for (const { name, games, usual, choices } of SETTINGS) {
    for (const game of games) {
      for (const value of choices?.map(([choice]) => choice) ?? [!usual]) {
        const activity = { game, list, options: { [name]: value } };
        expect(await decodeActivity(await encodeActivity(activity))).toEqual({ ok: true, activity });
      }
    }
  }
});
