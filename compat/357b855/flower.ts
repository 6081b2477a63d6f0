// The flower's rules, as a class and as pure functions.
import assert from 'node:assert/strict';
import {
  createFlower,
  Flower,
  LearnEmError,
  stepFlower,
  type FlowerEvent,
  type FlowerMove,
  type FlowerOptions,
  type FlowerState,
  type FlowerStatus,
  type FlowerStep,
  type GuessResult,
  type HintResult,
  type WordEntry,
} from '@learn-em/core';
import { entry, words } from './documents.js';

const options: FlowerOptions = {
  word: entry,
  words,
  language: 'en',
  level: 'easy',
  maxWrongGuesses: 5,
  seed: 1,
};
type Round = {
  word: string;
  maskedWord: string;
  status: FlowerStatus;
  petals: number;
  remainingGuesses: number;
  guessedLetters: readonly string[];
  unguessedLetters: readonly string[];
};

const flower = new Flower(options);
const guessed: GuessResult = flower.guess('z');
const hinted: HintResult = flower.hint();
assert.deepEqual([guessed.outcome, hinted.outcome, hinted.letter?.length], ['wrong', 'opened', 1]);
assert.equal(flower.guess('ab').reason, 'several-letters');
const seen: Round = flower;
assert.deepEqual([seen.word, seen.status, seen.petals, seen.remainingGuesses], ['rain', 'playing', 2, 3]);
assert.deepEqual([seen.guessedLetters.length, seen.unguessedLetters.length], [2, 24]);
flower.next();
assert.equal(flower.petals, 0);
assert.equal(new Flower().status, 'playing');

const move: FlowerMove = { kind: 'guess', letter: 'a' };
const start: FlowerState = createFlower(options);
const step: FlowerStep = stepFlower(start, move);
const state: Round & { language: string; maxWrongGuesses: number; entry: WordEntry } = step.state;
assert.deepEqual(
  [state.maskedWord, state.language, state.maxWrongGuesses, state.entry.clue],
  ['_a__', 'en', 5, entry.clue],
);
assert.deepEqual(step.events, [{ kind: 'correct', letter: 'a', count: 1 }]);
assert.equal(createFlower({ words }, start).word, 'snow');
assert.equal(createFlower().status, 'playing');

export const events: FlowerEvent[] = [
  { kind: 'correct', letter: 'a', count: 1 },
  { kind: 'wrong', letter: 'z' },
  { kind: 'repeated', letter: 'a' },
  { kind: 'invalid', reason: 'empty' },
  { kind: 'invalid', reason: 'not-a-letter' },
  { kind: 'invalid', reason: 'several-letters' },
  { kind: 'invalid', reason: 'not-in-alphabet' },
  { kind: 'hint', letter: 'a', count: 1 },
  { kind: 'hint-refused' },
  { kind: 'finished' },
  { kind: 'won' },
  { kind: 'lost' },
];

assert.throws(() => new Flower({ words: [] }), LearnEmError);
const error = new LearnEmError('own', 'The host had a problem.');
assert.deepEqual([error.code, error.message], ['own', 'The host had a problem.']);
