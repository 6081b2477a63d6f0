import { decodeActivity, encodeActivity, gameCatalog } from '@learn-em/core';
import { describe, expect, it } from 'vitest';
import { offeredSettings, optionsFor, optionsFromLink } from './settings';

const listOf = (words: string) => ({
  language: 'en',
  words: words.split(',').map((word) => ({ word, clue: 'a clue' })),
});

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
  for (const { name: game } of gameCatalog) {
    for (const { name, values } of offeredSettings(game)) {
      for (const value of values) {
        const activity = { game, list, options: { [name]: value } };
        expect(await decodeActivity(await encodeActivity(activity))).toEqual({ ok: true, activity });
      }
    }
  }
});

describe.each(gameCatalog)('$name', ({ name: game, options }) => {
  const bare = { language: 'en', words: [{ word: 'CAT' }] };

  it("starts from the game's own defaults, but for spelling from memory", () => {
    expect(optionsFor(game, {}, listOf('cat'))).toEqual(options.spellAtEnd ? { spellAtEnd: true } : {});
  });

  it('leaves an option out exactly when it has the default that the game defines', () => {
    for (const { name, values } of offeredSettings(game)) {
      const leftOut = values.filter((value) => !(name in optionsFor(game, { [name]: value }, bare)));
      expect(leftOut).toEqual([options[name]?.default]);
    }
  });

  it('says the words aloud if one has no clue, sentence or picture', () => {
    expect(optionsFor(game, {}, bare).speak ?? options.speak?.default).toBe(true);
  });

  it('adds nothing to the options of a link that is opened again', () => {
    expect(optionsFor(game, optionsFromLink(game), bare)).toEqual({});
  });
});
