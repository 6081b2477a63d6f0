import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resumeRandom, seedRandom } from '../random/random';
import { blankWord } from './blank-word';
import { drawWord } from './deck';
import { toPlayableList } from './word-list';

test.each([
  ['Rain falls. I like rain!', 'rain', '___ falls. I like ___!'],
  ['Two cats scatter.', 'cat', 'Two ___s scatter.'],
  ['An ant and an egg', 'an', '___ ant and ___ egg'],
  ['See the rainbow.', 'rain', 'See the ___bow.'],
  ['Don’t go.', "don't", '___ go.'],
  ['Un CAFE noir', 'café', 'Un ___ noir'],
  ['I use c++ (a lot)', 'c++', 'I use ___ (a lot)'],
  ['Ο ΣΕΙΣΜΟΣ 🙂 σεισμός', 'σεισμός', 'Ο ___ 🙂 ___'],
  ['我的猫很小', '猫', '我的___很小'],
  ['Die Straße', 'Straße', 'Die ___'],
  ['No match', '', 'No match'],
])('blanks %j for %j', (text, word, blanked) => {
  expect(blankWord(text, word)).toBe(blanked);
});

test('a list is tidied, and a repeated word keeps its clue', () => {
  const { entries } = toPlayableList([
    ' ice  cream ',
    '',
    '123',
    'cafe\u0301',
    { word: 'café', clue: 'Cake' },
  ]);
  expect(entries).toEqual([{ word: 'ice cream' }, { word: 'café', clue: 'Cake' }]);
});

test('a level keeps its own words and those with none', () => {
  const words = [{ word: 'a', level: 'easy' }, { word: 'b', level: 'hard' }, { word: 'c' }] as const;
  expect(toPlayableList(words, { level: 'hard' }).entries.map(({ word }) => word)).toEqual(['b', 'c']);
});

test.each([
  [[], 'empty-list'],
  [['', '!?'], 'empty-list'],
  [null, 'invalid-list'],
  ['cat', 'invalid-list'],
  [[null], 'invalid-word'],
  [[{ word: 'a', clue: 3 }], 'invalid-word'],
  [['a'.repeat(61)], 'word-too-long'],
  [[{ word: 'a', sentence: 'a'.repeat(301) }], 'text-too-long'],
  [Array(10_001).fill('a'), 'too-many-words'],
])('refusal %#', (words, code) => {
  expect(() => toPlayableList(words)).toThrow(expect.objectContaining({ code }));
});

test('no word repeats until the list is used up, nor twice running after that', () => {
  const property = fc.property(fc.integer({ min: 2, max: 15 }), fc.integer(), (size, seed) => {
    const entries = Array.from({ length: size }, (_, i) => ({ word: `w${i}` }));
    const random = resumeRandom(seedRandom(seed));
    let played: string[] = [];
    const drawn = Array.from(
      { length: size * 3 },
      () => (({ played } = drawWord(entries, played, random)), played.at(-1)),
    );
    for (let pass = 0; pass < 3; pass++)
      expect(new Set(drawn.slice(pass * size, (pass + 1) * size)).size).toBe(size);
    drawn.slice(1).forEach((word, i) => expect(word).not.toBe(drawn[i]));
  });
  fc.assert(property, { seed: 1 });
});

test('neighbouring seeds draw evenly', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) counts[resumeRandom(seedRandom(seed)).below(10)]++;
  expect(Math.min(...counts)).toBeGreaterThan(420);
  expect(Math.max(...counts)).toBeLessThan(580);
});
