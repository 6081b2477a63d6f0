import { expect, test } from 'vitest';
import type { RoundResult } from '@learn-em/core';
import type { Lms, ScormVersion } from './lms';
import { startSession } from './session';

const round = (word: string, correct: boolean): RoundResult => ({
  game: 'flower',
  word,
  language: 'en',
  correct,
  source: 'game',
  mistakes: 0,
  hints: 0,
});
const [rain, train] = [round('rain', true), round('train', false)];

const connection = { isOnline: () => true, isReachable: async () => true, watch() {} };

function launch(version: ScormVersion, stored: Record<string, string> = {}, overrides: Partial<Lms> = {}) {
  const data = { ...stored };
  const calls: string[] = [];
  let clock = 0;
  const lms: Lms = {
    version,
    start: () => true,
    get: (name) => data[name] ?? '',
    set: (name, value) => calls.push(name) > 0 && (data[name] = value) === value,
    commit: () => calls.push('commit') > 0,
    finish: () => void calls.push('finish'),
    ...overrides,
  };
  const options = { listId: 'list', words: ['rain', 'train'], connection, onChange() {} };
  return { data, calls, session: startSession(lms, { ...options, now: () => (clock += 1000) })! };
}

test('starts incomplete and suspended, and has no score before the end', () => {
  const { data, session } = launch('1.2');
  session.record([rain]);
  expect(data).toMatchObject({ 'cmi.core.lesson_status': 'incomplete', 'cmi.core.exit': 'suspend' });
  expect(data).not.toHaveProperty(['cmi.core.score.raw']);
  expect(launch('1.2', data).session.marks).toEqual([true]);
});

test.each([
  ['v3.list.2.x', true],
  ['l2.list~x', true],
  ['v3.other.2.x', false],
  ['v2.list.damaged', false],
])("leaves a later release's place in this list alone, and still sends the score: %s", (place, isLeft) => {
  const { data, session } = launch('1.2', { 'cmi.suspend_data': place });
  session.record([rain, train]);
  session.finish();
  expect([data['cmi.suspend_data'] === place, data['cmi.core.score.raw']]).toEqual([isLeft, '50']);
});

test('appends after the interactions of earlier launches', () => {
  const { data, session } = launch('2004', {
    'cmi.interactions._count': '7',
    'cmi.suspend_data': 'v1.list.1.1',
  });
  session.record([rain, train]);
  expect(data['cmi.interactions.7.id']).toBe('word-2-train');
});

test('the first score stands, in this launch and the next', () => {
  const first = launch('2004');
  first.session.record([rain, train]);
  const second = launch('2004', first.data);
  for (const { session, data } of [first, second]) {
    session.record([round('rain', false), train]);
    expect(data).toMatchObject({
      'cmi.score.raw': '50',
      'cmi.score.scaled': '0.5',
      'cmi.completion_status': 'completed',
      'cmi.suspend_data': 'v1.list.2.1',
    });
  }
});

test('a list that the teacher has replaced is scored anew', () => {
  const old = {
    'cmi.core.lesson_status': 'completed',
    'cmi.core.score.raw': '20',
    'cmi.suspend_data': 'v1.old.1.0',
  };
  const { data, session } = launch('1.2', old);
  session.record([rain, round('train', true)]);
  expect([session.marks, data['cmi.core.score.raw']]).toEqual([[], '100']);
});

test.each<[ScormVersion, string, string]>([
  ['1.2', 'cmi.core.lesson_mode', 'review'],
  ['1.2', 'cmi.core.lesson_mode', 'browse'],
  ['1.2', 'cmi.core.credit', 'no-credit'],
  ['2004', 'cmi.mode', 'review'],
  ['2004', 'cmi.credit', 'no-credit'],
])('%s writes no result when %s is %s', (version, name, value) => {
  const { calls, session } = launch(version, { [name]: value, 'cmi.core.lesson_status': 'incomplete' });
  expect(session.delivery()).toBe('ungraded');
  session.record([rain, train]);
  session.suspend();
  session.finish();
  expect(calls).toEqual(['finish']);
});

test('finishes once, and writes nothing afterwards', () => {
  const { calls, session } = launch('1.2');
  session.finish();
  session.finish();
  session.record([rain]);
  expect(calls.slice(calls.indexOf('finish') - 2)).toEqual(['cmi.core.session_time', 'commit', 'finish']);
});

test('knows when results are not getting through', () => {
  let isOnline = false;
  const { session } = launch('1.2', {}, { commit: () => isOnline });
  expect(session.delivery()).toBe('refused');
  isOnline = true;
  session.record([rain]);
  expect(session.delivery()).toBe('sent');
  expect(launch('1.2', {}, { start: () => false }).session).toBeUndefined();
});

test('a first preview ends as browsed, which a runtime does not grade', () => {
  const { data, calls, session } = launch('1.2', {
    'cmi.core.lesson_mode': 'browse',
    'cmi.core.lesson_status': 'not attempted',
  });
  session.record([rain, train]);
  session.finish();
  expect([calls, data['cmi.core.lesson_status']]).toEqual([['cmi.core.lesson_status', 'finish'], 'browsed']);
});

test('results may come in any order, across launches, and the score goes with the last', () => {
  const first = launch('1.2');
  first.session.record([train]);
  first.session.finish();
  const { data, session } = launch('1.2', { ...first.data, 'cmi.interactions._count': '1' });
  expect(session.marks).toEqual([undefined, false]);
  session.record([rain, train]);
  expect(data).toMatchObject({
    'cmi.interactions.0.id': 'word-2-train',
    'cmi.interactions.1.id': 'word-1-rain',
    'cmi.core.score.raw': '50',
    'cmi.suspend_data': 'v1.list.2.1',
  });
  expect(data).not.toHaveProperty(['cmi.interactions.2.id']);
});

test('a launch that finds every mark and no score sends the score', () => {
  const { data } = launch('1.2', {
    'cmi.core.lesson_status': 'incomplete',
    'cmi.suspend_data': 'v1.list.2.3',
  });
  expect(data).toMatchObject({ 'cmi.core.score.raw': '100', 'cmi.core.lesson_status': 'completed' });
});

test('a word left unfinished is no miss, and finishing it raises the score, now or in a later launch', () => {
  const first = launch('1.2');
  first.session.record([rain, { ...train, unfinished: true }]);
  expect(first.data).toMatchObject({ 'cmi.core.score.raw': '50', 'cmi.interactions.1.result': 'neutral' });
  const second = launch('1.2', { ...first.data, 'cmi.interactions._count': '2' });
  for (const [{ session, data }, entry] of [
    [first, 1],
    [second, 2],
  ] as const) {
    session.record([rain, round('train', true)]);
    expect(data).toMatchObject({
      'cmi.core.score.raw': '100',
      [`cmi.interactions.${entry}.result`]: 'correct',
    });
  }
});

test('a step costs no commit until the page is hidden', () => {
  const { data, calls, session } = launch('1.2');
  calls.length = 0;
  const game = { word: 'rain', saves: 1, data: ['r'] };
  session.record([], { game });
  expect(calls).toEqual([]);
  session.suspend();
  expect(launch('1.2', data).session.step.game).toEqual(game);
});
