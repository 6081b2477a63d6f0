import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { left, LESSON, onDay, played, stepOf } from '../../test/lesson';
import { mergeWork } from './merge-work';
import { pathOf } from './path';
import { readWork } from './read-work';
import { standingsOf } from './standing';
import { isAtSummary, runOf, stepWork } from './step-work';
import { handInOf, newWork, resultsOf, type SavedLesson } from './work';

function pathOn(day: string, work: SavedLesson, lesson = { ...LESSON, testFrom: '2027-01-08' }) {
  return standingsOf(pathOf(lesson), work, lesson, day)
    .filter(({ step }) => !step.isExtra)
    .map(({ state, isNext }) => state + (isNext ? '*' : ''))
    .join(' ');
}

const marks = (work: SavedLesson, id: string) => resultsOf(work, id).map(({ correct }) => correct);

describe('the path', () => {
  test('starts at the first step, and the test waits until its day', () => {
    expect(pathOn('2027-01-07', newWork(LESSON))).toBe('todo* todo todo todo locked');
    expect(pathOn('2027-01-08', newWork(LESSON))).toBe('todo* todo todo todo todo');
  });

  test('points to a step that she has begun before any other', () => {
    const work = left('flower', left('practice'), { count: 1 });
    expect(pathOn('2027-01-05', work)).toBe('todo todo todo* done locked');
  });

  test('points to a test that she has begun before any other begun step', () => {
    const work = left('test', left('sort', undefined, { count: 1 }), { count: 1 });
    expect(pathOn('2027-01-08', work)).toBe('todo todo todo todo todo*');
    expect(pathOn('2027-01-08', played('flower', work, { count: 1 }))).toBe('todo todo todo todo todo*');
  });

  test('points to the step before the test while the test waits', () => {
    const work = ['sort', 'tiles', 'flower', 'practice'].reduce((so, id) => left(id, so), newWork(LESSON));
    expect(pathOn('2027-01-07', work)).toBe('done done done done* locked');
    expect(pathOn('2027-01-08', left('test', work))).toBe('done done done done done');
  });

  test('does not shut a test that she has begun, if the teacher moves its day', () => {
    expect(pathOn('2027-01-05', played('test', undefined, { count: 1 }))).toBe('todo todo todo todo todo*');
  });

  test('keeps its ticks when the teacher reorders the steps', () => {
    const lesson = { ...LESSON, steps: [...LESSON.steps].reverse(), testFrom: '' };
    expect(pathOn('2027-01-05', left('tiles'), lesson)).toBe('todo* todo todo done todo');
  });
});

describe('a step', () => {
  test('starts afresh once she has left its summary, and keeps its tick and its first marks', () => {
    const first = left('practice', undefined, { typed: { hopping: 'hoping' } });
    expect(runOf(first, stepOf('practice'))?.results).toEqual([]);
    const again = played('practice', first, { day: '2027-01-06' });
    expect(marks(again, 'practice')).toEqual([false, true, true]);
    expect(again.days).toEqual(['2027-01-04', '2027-01-06']);
  });

  test('that is a test stays at its result', () => {
    expect(isAtSummary(left('test'), stepOf('test'))).toBe(true);
  });

  test('goes on when the teacher changes an unseen word that she has answered', () => {
    const changed = stepOf('test', { ...LESSON, testWords: [{ word: 'sitting' }] });
    expect(runOf(played('test'), changed)?.results.map(({ word }) => word)).toEqual([
      'hopping',
      'running',
      'jumping',
    ]);
  });

  test('takes words from earlier weeks only before she begins, and lets them go with its summary', () => {
    const step = stepOf('practice');
    const open = (work: SavedLesson, word: string) =>
      stepWork(work, { kind: 'open', step, review: [{ word }] }, onDay('2027-01-04'));
    expect(open(open(newWork(LESSON), 'rain'), 'train').places.practice?.review).toEqual([{ word: 'rain' }]);
    expect(open(played('practice', undefined, { count: 1 }), 'rain').places.practice?.review).toBeUndefined();
    expect(open(left('practice'), 'train').places.practice?.review).toEqual([{ word: 'train' }]);
  });
});

describe('a hand-in', () => {
  test('has the steps in the order played, and the days of the extras but not their results', () => {
    const work = played('snake', left('tiles', left('practice')), { day: '2027-01-05' });
    const { results, days } = handInOf(work);
    expect([...new Set(results.map(({ game }) => game))]).toEqual(['practice', 'tiles']);
    expect(days).toEqual(['2027-01-04', '2027-01-05']);
  });

  test('has no word of an earlier week, and no unseen word before it is asked', () => {
    const result = { ...resultsOf(played('practice'), 'practice')[0]!, word: 'rain' };
    const work = stepWork(
      played('test', undefined, { count: 3 }),
      { kind: 'result', step: stepOf('practice'), result },
      onDay('2027-01-04'),
    );
    expect(JSON.stringify(handInOf(work))).not.toMatch(/rain|clapping/);
    expect(handInOf(played('test')).testWords).toEqual(['clapping']);
  });
});

describe('two tabs', () => {
  const [one, other] = [left('sort'), played('test', undefined, { count: 2, day: '2027-01-05' })];

  test('both keep their work', () => {
    const merged = mergeWork(one, other);
    expect(pathOn('2027-01-05', merged)).toBe('done todo todo todo todo*');
    expect(merged.days).toEqual(['2027-01-04', '2027-01-05']);
    expect(mergeWork(merged, other)).toEqual(merged);
  });

  test('leave a test its stored answer', () => {
    const missed = played('test', undefined, { count: 1, typed: { hopping: 'hoping' }, day: '2027-01-06' });
    const merged = mergeWork(missed, other);
    expect(resultsOf(merged, 'test').find(({ word }) => word === 'hopping')?.typed).toBe('hoping');
    expect(runOf(merged, stepOf('test'))?.results[0]?.typed).toBe('hoping');
  });

  test('do not bring back a time through that she has finished', () => {
    expect(runOf(mergeWork(played('sort'), one), stepOf('sort'))?.results).toEqual([]);
  });
});

describe('stored work', () => {
  const frozen = JSON.parse(readFileSync(new URL('fixtures/saved-lesson-v1.json', import.meta.url), 'utf8'));

  test('of version 1 opens whole', () => {
    const work = readWork(frozen)!;
    expect(work).toEqual(frozen);
    expect(work.listId).toBe(newWork(LESSON).listId);
    expect(pathOn('2027-01-06', work)).toBe('done todo todo todo* locked');
  });

  test.each([null, 7, { version: 2 }, { rounds: [null] }, { days: ['Monday'] }, { at: 'now' }, { title: 1 }])(
    'is refused with %j',
    (damage) => {
      expect(
        readWork(damage && typeof damage === 'object' ? { ...frozen, ...damage } : damage),
      ).toBeUndefined();
    },
  );
});
