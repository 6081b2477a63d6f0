// Marking a spelling, and keeping a child's progress.
import assert from 'node:assert/strict';
import {
  blankWord,
  checkSpelling,
  dueWords,
  emptyProgress,
  mergeProgress,
  readProgress,
  recordAttempt,
  wordStandings,
  type Progress,
  type ReadProgressResult,
  type SpellingCheck,
  type SpellingMark,
  type SpellingOptions,
  type WordEntry,
  type WordStanding,
} from '@learn-em/core';
import { attempt, list } from './documents.js';

const options: SpellingOptions = { language: 'en', ignoreCase: true };
const check: SpellingCheck = checkSpelling('May', 'may', options);
assert.equal(check.correct, true);
const swapped: SpellingMark = { kind: 'swapped', expected: 'ai', typed: 'ia' };
assert.deepEqual(checkSpelling('rain', 'rian').marks[1], swapped);
export const kinds: SpellingMark['kind'][] = ['right', 'wrong', 'missing', 'extra', 'swapped'];

assert.equal(blankWord('The rain is cold.', 'rain', '?'), 'The ? is cold.');
assert.doesNotMatch(blankWord('The rain is cold.', 'rain'), /rain/);

const own: Progress = { version: 1, words: [] };
const progress: Progress = mergeProgress(own, recordAttempt(emptyProgress(), attempt));
export const stored: { version: 1; words: readonly string[] } = progress;

const read: ReadProgressResult = readProgress(JSON.stringify(progress));
assert.ok(read.ok);
const standings: WordStanding[] = wordStandings(read.progress, attempt.day);
assert.deepEqual(
  standings.map(({ word, tries, lastResult, misspellings }) => [word, tries, lastResult, misspellings]),
  [['rain', 1, 'missed', ['rane']]],
);
const due: WordEntry[] = dueWords(progress, list, '2026-01-06');
assert.equal(due[0]?.word, 'rain');

const damaged = readProgress('{');
assert.ok(!damaged.ok && damaged.error.code && damaged.error.message);
