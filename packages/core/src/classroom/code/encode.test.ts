import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playedWeek, weeksOf15 } from '../../../test/played-week';
import { decodeActivity } from '../../activity/decode';
import { gameNamed } from '../../games/catalog';
import { decodeLesson } from '../../lesson/decode';
import { HAND_IN_KIND, type HandIn } from '../../lesson/hand-in';
import { dayName, LAST_DAY } from '../../progress/days';
import { encodeHandIn } from './encode';
import scripts from './fixtures/v1-scripts.json';
import week from './fixtures/v1-week.json';
import { readHandIns } from './read-hand-ins';

const WEEK = week.handIn as HandIn;

/** Any UTF-16 at all, and text from few letters, whose misspellings share their ends with the word. */
const text = fc.oneof(
  fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) }),
  fc.string({ unit: fc.constantFrom('a', 'b', '🦊', '🦁', '\0'), maxLength: 4 }),
  fc.constantFrom('__proto__', 'constructor', 'en'),
);
const count = fc.oneof(fc.nat(3), fc.maxSafeNat());
const result = fc.record(
  {
    game: text,
    word: text,
    language: text,
    correct: fc.boolean(),
    source: fc.constantFrom('recall' as const, 'game' as const),
    mistakes: count,
    hints: count,
    unfinished: fc.constant(true as const),
    typed: text,
    helped: fc.boolean(),
  },
  { requiredKeys: ['game', 'word', 'language', 'correct', 'source', 'mistakes', 'hints'] },
);
const handIn = fc.record(
  {
    learnerId: text,
    name: text.map((name) => `${name}x`),
    listId: text,
    title: text,
    language: text,
    at: fc.integer({ min: 0, max: Date.UTC(9999, 11, 31) }),
    days: fc.array(fc.nat(LAST_DAY).map(dayName)),
    results: fc.array(result, { maxLength: 30 }),
    testWords: fc.array(text),
  },
  { requiredKeys: ['learnerId', 'name', 'listId', 'title', 'language', 'at', 'days', 'results'] },
);

test('any hand-in comes back exactly', async () => {
  await fc.assert(
    fc.asyncProperty(handIn, async (given) => {
      const code = await encodeHandIn(given);
      expect(code).toMatch(/^v1-handin-[\w-]+[a-z\d]$/);
      expect(await readHandIns(code)).toEqual({ handIns: [given], problems: [] });
    }),
    { seed: 18, numRuns: 300 },
  );
});

test.each([week, scripts])('the frozen code of $handIn.name still opens', async ({ code, handIn }) => {
  expect(await readHandIns(code)).toStrictEqual({ handIns: [handIn], problems: [] });
});

test("a host's id for a word stays with the host", async () => {
  const results = WEEK.results.map((result, id) => ({ ...result, id }));
  expect((await readHandIns(await encodeHandIn({ ...WEEK, results }))).handIns).toStrictEqual([WEEK]);
});

test('a week of 15 words is at most 600 characters, even with every round wrong', async () => {
  const lessons = await weeksOf15();
  expect(lessons.length).toBeGreaterThan(200);
  for (const share of [0.25, 1]) {
    const codes = await Promise.all(lessons.map((lesson) => encodeHandIn(playedWeek(lesson, share))));
    expect(Math.max(...codes.map(({ length }) => length))).toBeLessThanOrEqual(600);
  }
}, 30_000);

test('no player takes a hand-in for something to play', async () => {
  expect(gameNamed(HAND_IN_KIND)).toBeUndefined();
  expect((await decodeActivity(week.code)).ok).toBe(false);
  expect((await decodeLesson(week.code)).ok).toBe(false);
});

const withResult = (change: object): object => ({ results: [{ ...WEEK.results[0], ...change }] });
const longWords = Array.from({ length: 1000 }, (_, at) => `${at}`.padEnd(300, 'x'));

test.each<[string, object]>([
  ['no-name', { name: ' \n' }],
  ['no-name', { name: undefined }],
  ['invalid-hand-in', { learnerId: 7 }],
  ['invalid-hand-in', { at: 1.5 }],
  ['invalid-hand-in', { at: -1 }],
  ['invalid-hand-in', { at: 9e15 }],
  ['invalid-hand-in', { results: undefined }],
  ['invalid-hand-in', { results: [null] }],
  ['invalid-hand-in', withResult({ mistakes: NaN })],
  ['invalid-hand-in', withResult({ correct: 'yes' })],
  ['invalid-hand-in', withResult({ source: 'guess' })],
  ['invalid-day', { days: ['2027-02-30'] }],
  ['too-large', { title: 'x'.repeat(301) }],
  ['too-large', withResult({ typed: 'x'.repeat(301) })],
  ['too-large', { results: Array(10_001).fill(WEEK.results[0]) }],
  ['too-large', { testWords: longWords }],
])('it refuses with %s (case %#)', async (code, change) => {
  await expect(encodeHandIn({ ...WEEK, ...change })).rejects.toMatchObject({ name: 'LearnEmError', code });
});
