import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { listIdOf, type RoundResult } from '@learn-em/core';
import { readHandIns, encodeHandIn } from '@learn-em/core/classroom';
import { saveRun, startRun, stepRun } from '@learn-em/core/internal';
import { browserStore } from './browser-store';
import { adoptGuest, eraseChild } from './children';
import frozen from './fixtures/runs-v1-hand-in.json';
import { openRun } from './runs';
import { browserStorage } from './storage';

const list = { title: 'Week 3', language: 'en', words: [{ word: 'rain' }] };
const result: RoundResult = {
  game: 'flower',
  word: 'rain',
  language: 'en',
  correct: true,
  source: 'game',
  mistakes: 1,
  hints: 0,
};
const run = saveRun(stepRun(startRun(['rain']), { kind: 'result', result, day: '2027-01-11' }).state);
const AT = Date.UTC(2027, 0, 11, 9);
const WORK = {
  listId: listIdOf(list),
  title: 'Week 3',
  language: 'en',
  at: AT,
  days: ['2027-01-11'],
  results: [result],
};

beforeEach(() => {
  vi.useFakeTimers({ now: AT });
  localStorage.clear();
  const learners = [
    { id: 'a', name: 'Ava', picture: '🦊' },
    { id: 'b', name: '', picture: '🐸' },
  ];
  localStorage.setItem('learn-em:learners', JSON.stringify({ version: 1, current: '', learners }));
});
afterEach(() => void vi.useRealTimers());

test('gives each learner’s work as of when she last played, and not the guest’s', async () => {
  for (const id of ['a', 'b', undefined]) openRun(id, 'week', list).save(run);
  vi.advanceTimersByTime(86_400_000);
  const handIns = browserStore.handIns();
  expect(handIns).toEqual([
    { ...WORK, learnerId: 'a', name: 'Ava' },
    { ...WORK, learnerId: 'b', name: '🐸' },
  ]);
  expect((await readHandIns(await encodeHandIn(handIns[0]!))).handIns).toEqual([handIns[0]]);
});

test('a guest’s work is hers once she takes a name, and goes when she is erased', async () => {
  openRun(undefined, 'week', list).save(run);
  adoptGuest(browserStorage, 'a');
  expect(browserStore.handIns()).toEqual([{ ...WORK, learnerId: 'a', name: 'Ava' }]);
  await eraseChild(browserStorage, 'a');
  expect(browserStore.handIns()).toEqual([]);
});

test('a lesson is signed as she last signed it, and leaves out words from earlier weeks', () => {
  const { listId, title, language, days } = WORK;
  const rounds = [
    { step: 'flower', at: AT, result },
    { step: 'review', at: AT, result: { ...result, word: 'snow' } },
  ];
  const work = { listId, title, language, days, rounds, testWords: ['paint'], places: {}, at: AT };
  const handedInAs = { learnerId: 'guest1', name: 'Ben' };
  browserStore.open('lesson', { learnerId: 'a', name: listId }).change(() => work);
  browserStore.open('lesson', { learnerId: 'b', name: listId }).change(() => ({ ...work, handedInAs }));
  expect(browserStore.handIns()).toEqual([
    { ...WORK, learnerId: 'a', name: 'Ava' },
    { ...WORK, ...handedInAs },
  ]);
});

test('a frozen run that was signed as a guest and then played again still gives its first tries', () => {
  localStorage.setItem('learn-em:runs:a', JSON.stringify(frozen));
  expect(browserStore.handIns()).toEqual([
    { ...WORK, listId: '0h3k2ab', learnerId: 'k3x9q2mz0', name: 'Ava' },
  ]);
});

test('leaves out what is empty, damaged, expired or saved with no list', () => {
  openRun('a', 'expired', list).save(run);
  vi.advanceTimersByTime(20 * 86_400_000);
  openRun('a', 'older').save(run);
  openRun('a', 'empty', list).save(saveRun(startRun(['rain'])));
  localStorage.setItem('learn-em:runs:b', '{"version":1,"runs":{"x":null}}');
  expect(browserStore.handIns()).toHaveLength(1);
  vi.advanceTimersByTime(41 * 86_400_000);
  expect(browserStore.handIns()).toEqual([]);
});
