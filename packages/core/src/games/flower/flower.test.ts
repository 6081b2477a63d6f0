import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dictionary } from '../../packs';
import { bareDictionary } from '../../packs/bare-dictionary';
import { toPlayableList } from '../../words/word-list';
import { createFlower } from './create';
import { Flower } from './flower';
import { gameId, readSavedRound } from './saved-round';
import { stepFlower } from './step';

const played = (word: string, letters: string, options = {}) => {
  const flower = new Flower({ word, ...options });
  for (const letter of letters) flower.guess(letter);
  return flower;
};

test('six wrong guesses lose, and nothing changes after', () => {
  expect(played('cat', 'bdefg')).toMatchObject({ status: 'playing', petals: 5, remainingGuesses: 1 });
  const flower = played('cat', 'bdefgh');
  expect([flower.guess('c'), flower.hint()]).toEqual([{ outcome: 'finished' }, { outcome: 'finished' }]);
  expect(flower).toMatchObject({ status: 'lost', petals: 6, word: 'cat', guessedLetters: [...'bdefgh'] });
});

test('the word can be completed on the last petal', () => {
  expect(played('cat', 'bdefgcat')).toMatchObject({ status: 'won', petals: 5 });
});

test.each([
  ['', 'empty'],
  ['7', 'not-a-letter'],
  ['ab', 'several-letters'],
  ['ж', 'not-in-alphabet'],
])('%j is invalid because %s', (letter, reason) => {
  expect(played('cat', '').guess(letter)).toEqual({ outcome: 'invalid', reason });
});

test('a hint opens a letter for a petal, but not the last petal', () => {
  const flower = played('banana', 'b', { maxWrongGuesses: 2 });
  expect([flower.hint(), flower.hint()]).toEqual([
    { outcome: 'opened', letter: 'a' },
    { outcome: 'refused' },
  ]);
  expect(flower).toMatchObject({ maskedWord: 'ba_a_a', petals: 1, status: 'playing' });
});

test.each([0, 13, 1.5, NaN, '6'])('maxWrongGuesses %j is refused', (maxWrongGuesses) => {
  expect(() => new Flower({ maxWrongGuesses })).toThrow(expect.objectContaining({ code: 'invalid-option' }));
});

test('other wrong calls throw with a code', () => {
  expect(() => new Flower({ word: '123' })).toThrow(expect.objectContaining({ code: 'invalid-word' }));
  expect(() => stepFlower(createFlower(), { kind: 'jump' })).toThrow(
    expect.objectContaining({ code: 'invalid-move' }),
  );
});

test('a state is JSON, and a step leaves it as it was', () => {
  const state = createFlower({ word: 'aha' });
  const copy = JSON.parse(JSON.stringify(state));
  const step = stepFlower(state, { kind: 'guess', letter: 'A' });
  expect(state).toStrictEqual(copy);
  expect(step).toEqual(stepFlower(copy, { kind: 'guess', letter: 'a' }));
  expect(step.events).toEqual([{ kind: 'correct', letter: 'a', count: 2 }]);
  expect(stepFlower(step.state, { kind: 'guess', letter: 'h' }).events.at(-1)).toEqual({ kind: 'won' });
});

test('a seed repeats, and the default draws from every level', () => {
  expect(createFlower({ seed: 'x' })).toEqual(createFlower({ seed: 'x' }));
  const levels = (options) =>
    new Set(Array.from({ length: 30 }, (_, seed) => createFlower({ seed, ...options }).entry.level));
  expect(levels({}).size).toBe(3);
  expect([...levels({ level: 'hard' })]).toEqual(['hard']);
});

test('next goes through the list, after a given first word', () => {
  const flower = new Flower({ word: 'b', words: ['a', 'b', 'c'] });
  const words = [1, 2, 3].map(() => [flower.word, flower.next()][0]);
  expect([words[0], words.sort().join('')]).toEqual(['b', 'abc']);
});

test('the bare dictionary holds the words and levels of the full one', () => {
  const pairs = ({ words }) => words.map(({ word, level }) => `${word} ${level}`).sort();
  expect(pairs(bareDictionary())).toEqual(pairs(dictionary));
});

test('a round saved in version 1 opens whole, and only in its own game', () => {
  const saved = JSON.parse(readFileSync(new URL('fixtures/round-v1.json', import.meta.url), 'utf8'));
  const list = toPlayableList(['rain', 'café', 'ice cream']);
  const shorter = toPlayableList(['rain', 'café']);
  expect(readSavedRound(saved, gameId(list), list)).toEqual(saved);
  expect(readSavedRound(saved, gameId(list, 9), list)).toBeUndefined();
  expect(readSavedRound(saved, gameId(shorter), shorter)).toBeUndefined();
  for (const damaged of [null, 'x', {}, { ...saved, version: 2 }, { ...saved, played: 3 }]) {
    expect(readSavedRound(damaged, gameId(list), list)).toBeUndefined();
  }
  expect(readSavedRound({ ...saved, moves: [null] }, gameId(list), list)?.moves).toEqual([]);
});
