import { expect, test } from 'vitest';
import { createFlower } from '../games/flower/create';
import { stepFlower } from '../games/flower/step';
import { fewerKeys } from './fewer-keys';
import { pickerKeys } from './picker-keys';
import { spellingKeys, spellingKeysNeeded } from './spelling-keys';

const WORDS = [
  ...['a', 'cat', 'because', "don't", 'ice-cream', 'February', 'café'].map((word) => [word, 'en']),
  ['cœur', 'fr'],
  ['pingüino', 'es'],
  ['Straße', 'de'],
  ['llaw', 'cy'],
  ['їжак', 'uk'],
  ['שלום', 'he'],
  ['أسد', 'ar'],
  ['किताब', 'hi'],
] as [string, string][];

test.each(WORDS)('a round of %s can be won, and lost, with its few keys', (word, language) => {
  for (const maxWrongGuesses of [1, 6, 12]) {
    const start = createFlower({ word, language, maxWrongGuesses });
    const keys = fewerKeys(start.opaque.keys, word, language, maxWrongGuesses);
    const isWrong = (letter: string) => stepFlower(start, { kind: 'guess', letter }).state.petals > 0;
    const play = (letters: string[]) =>
      letters.reduce((state, letter) => stepFlower(state, { kind: 'guess', letter }).state, start).status;
    expect(play(keys.filter((key) => !isWrong(key)))).toBe('won');
    expect(play(keys.filter(isWrong))).toBe('lost');
    expect(keys.filter(isWrong).length).toBeGreaterThanOrEqual(8);
  }
});

test.each(WORDS)('%s can be written with its few keys, which keep their order', (word, language) => {
  const every = spellingKeys(word, language);
  const keys = fewerKeys(every, word, language);
  expect(keys).toEqual(expect.arrayContaining(spellingKeysNeeded(word, language)));
  expect(keys).toEqual(every.filter((key) => keys.includes(key)));
  expect(keys.length).toBeLessThan(every.length);
});

test('guessing a word and writing it have the same keys', () => {
  expect(fewerKeys(spellingKeys('rain', 'en'), 'rain', 'en')).toEqual(
    fewerKeys(pickerKeys('rain', 'en', 6), 'rain', 'en', 6),
  );
});

test('the keys leave the spelling to the child: c or k, which vowel, which accent', () => {
  const cat = fewerKeys(spellingKeys('cat', 'en'), 'cat', 'en');
  expect(cat).toHaveLength(11);
  expect(cat).toContain('k');
  expect(cat.filter((key) => 'aeiou'.includes(key)).length).toBeGreaterThanOrEqual(3);
  expect(fewerKeys(spellingKeys('été', 'fr'), 'été', 'fr').join('')).toMatch(/[èêë]/);
});
