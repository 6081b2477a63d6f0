import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Lesson } from '@learn-em/core';
import { newWork, pathOf, resultsOf, runOf, standingsOf, type SavedLesson } from '@learn-em/core/internal';
import { left, LESSON, played, stepOf } from '../../../core/test/lesson';
import { resumeLesson, suspendLesson } from './suspended-lesson';

const states = (work: SavedLesson, lesson = LESSON) =>
  standingsOf(pathOf(lesson), work, lesson, '2027-01-08').map(
    ({ state, isBegun }) => state + (isBegun ? '…' : ''),
  );
const marks = (work: SavedLesson, id: string) => resultsOf(work, id).map(({ correct }) => correct);

const WEEK = played('test', left('flower', left('sort'), { count: 1, day: '2027-01-05' }), {
  count: 2,
  day: '2027-01-08',
  typed: { hopping: 'ho~p:ing\n' },
});

test('frozen suspend_data opens at the same word, with her ticks, days and answers', () => {
  const { data } = JSON.parse(
    readFileSync(new URL('fixtures/suspend-data-lesson-v1.json', import.meta.url), 'utf8'),
  );
  const work = resumeLesson(LESSON, data);
  expect(states(work)).toEqual(['done', 'todo', 'todo…', 'todo', 'todo…', 'todo', 'todo']);
  expect(work).toMatchObject({ open: 'test', days: ['2027-01-04', '2027-01-05', '2027-01-08'] });
  expect(runOf(work, stepOf('test'))?.results).toMatchObject([{ typed: 'ho~p:ing\n' }, { correct: true }]);
});

test('it holds only characters that no runtime alters, and says the same after a launch with no play', () => {
  const data = suspendLesson(pathOf(LESSON), WEEK);
  expect(data).toMatch(/^[!-~]+$/);
  expect(suspendLesson(pathOf(LESSON), resumeLesson(LESSON, `${data} `))).toBe(data);
});

test('a second time through a step resumes there, and the first marks stand', () => {
  const again = played('practice', left('practice', undefined, { typed: { running: 'runing' } }), {
    count: 2,
  });
  const work = resumeLesson(LESSON, suspendLesson(pathOf(LESSON), again));
  expect(marks(work, 'practice')).toEqual([true, false, true]);
  expect(runOf(work, stepOf('practice'))?.results.map(({ correct }) => correct)).toEqual([true, true]);
});

test.each(['', 'v1.abc.2.3', 'l1.another~~~test:v1.s.1.1:'])('%j is nothing done', (data) => {
  expect(resumeLesson(LESSON, data)).toEqual(newWork(LESSON));
});

test.each([
  [30, 20],
  [10_000, 5],
])('%i words, all missed in each of %i steps, fit with their score', (size, stepCount) => {
  const words = Array.from({ length: size }, (_, at) => ({ word: `word${'abcdefghij'[at % 10]}${at}` }));
  const steps: Lesson['steps'] = Array.from({ length: stepCount }, () => ({ game: 'test' }));
  const lesson = { list: { language: 'en', words }, steps };
  const path = pathOf(lesson);
  const results = words.map(({ word }) => ({ ...resultsOf(WEEK, 'test')[0]!, word, typed: word.repeat(4) }));
  const set = path.filter(({ isExtra }) => !isExtra);
  const work = {
    ...newWork(lesson),
    rounds: set.flatMap(({ id }) => results.map((result) => ({ step: id, at: 1, result }))),
    places: Object.fromEntries(set.map(({ id }) => [id, { run: { ...WEEK.places.test!.run!, results } }])),
  };
  const data = suspendLesson(path, work);
  expect(data.length).toBeLessThan(4000);
  expect(marks(resumeLesson(lesson, data), `test${stepCount}`)).toEqual(results.map(() => false));
});
