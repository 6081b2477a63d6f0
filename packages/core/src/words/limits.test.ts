import { deflateSync, strToU8 } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { seal } from '../activity/seal';
import { readWordList } from '../import';
import {
  blankWord,
  checkSpelling,
  decodeActivity,
  emptyProgress,
  Flower,
  readProgress,
  recordAttempt,
} from '../index';
import { lowerCase } from '../letters/fold';
import { toEntry } from './word-list';

/** Marks in the wrong order, which normalising sorts in quadratic time. */
const MARKS = `a${'\u0301'.repeat(5000)}${'\u0323'.repeat(5000)}`;

const attempt = {
  word: 'cat',
  language: 'en',
  correct: false,
  source: 'recall',
  day: '2026-01-05',
  at: 1,
} as const;
const link = seal('flower', deflateSync(strToU8(JSON.stringify(['en', 0, 0, [[MARKS]]]))));
const stored = JSON.stringify(recordAttempt(emptyProgress(), attempt)).replace('cat', MARKS);

afterEach(() => void vi.restoreAllMocks());

test.each<[string, () => unknown, unknown]>([
  ['a link', () => decodeActivity(link), { ok: false, error: { code: 'too-large' } }],
  ['a word', async () => new Flower({ word: MARKS }), { code: 'word-too-long' }],
  ['a guess', () => new Flower({ word: 'cat' }).guess(MARKS), { outcome: 'invalid' }],
  ['an attempt', () => checkSpelling('cat', MARKS), { correct: false }],
  ['a word to mark', () => checkSpelling(MARKS, MARKS), { correct: true }],
  [
    'a misspelling to record',
    () => recordAttempt(emptyProgress(), { ...attempt, typed: MARKS }),
    { version: 1 },
  ],
  ['stored progress', () => readProgress(stored), { ok: true }],
  ['a clue', () => [blankWord(`cat ${MARKS}`, 'cat')], [`___ ${MARKS}`]],
  ['a word to blank', () => [blankWord('cat', MARKS)], ['cat']],
  ["a picker's letter", () => [lowerCase(MARKS)], [MARKS]],
  ["a teacher's file", () => readWordList(`cat\n${MARKS}`), { ok: true }],
])('%s that is a long run of marks is never normalised or segmented', async (_, act, outcome) => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  expect(await Promise.resolve(act()).catch((error) => error)).toMatchObject(outcome as object);
  const texts = [...normalize.mock.contexts, ...segment.mock.calls.flat()];
  expect(Math.max(0, ...texts.map((text) => String(text).length))).toBeLessThan(300);
});

test('a word of 60 letters fits however it is encoded or padded', () => {
  const word = 'ᾂ'.repeat(60);
  expect(toEntry(word.normalize('NFD') + ' '.repeat(1000)).word).toBe(word);
});
