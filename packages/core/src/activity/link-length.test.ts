import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dictionary } from '../packs';
import type { WordEntry } from '../words/word-list';
import { encodeActivity } from './encode';

/** Google Classroom takes 2,024 characters, which leaves 104 for the player's address. */
const LIMIT = 1920;

async function lengthOf(words: WordEntry[]) {
  const list = { title: 'Year 4 spellings, week 12', language: 'en-GB', words };
  const options = { theme: 'high-contrast', speak: true, spellAtEnd: true } as const;
  return (await encodeActivity({ game: 'flower', list, options })).length;
}

test('the thirty longest dictionary entries fit Google Classroom', async () => {
  const size = (entry: WordEntry) => Buffer.byteLength(JSON.stringify(entry));
  const longest = [...dictionary.words].sort((a, b) => size(b) - size(a)).slice(0, 30);
  expect(longest.every(({ sentence }) => sentence)).toBe(true);
  expect(await lengthOf(longest)).toBeLessThanOrEqual(LIMIT);
});

test('any thirty fit', async () => {
  const thirty = fc.shuffledSubarray([...dictionary.words], { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(thirty, async (words) => (await lengthOf(words)) <= LIMIT),
    { seed: 4 },
  );
});
