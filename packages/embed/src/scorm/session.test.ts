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
  return { data, calls, session: startSession(lms, 'list', () => (clock += 1000))! };
}

test('starts incomplete and suspended, and has no score before the end', () => {
  const { data, session } = launch('1.2');
  session.record([rain]);
  expect(data).toMatchObject({ 'cmi.core.lesson_status': 'incomplete', 'cmi.core.exit': 'suspend' });
  expect(data).not.toHaveProperty(['cmi.core.score.raw']);
  expect(launch('1.2', data).session.marks).toEqual([true]);
});

test('appends after the interactions of earlier launches', () => {
  const { data, session } = launch('2004', { 'cmi.interactions._count': '7' });
  session.record([rain, train]);
  expect(data['cmi.interactions.7.id']).toBe('word-2-train');
});

test('the first score stands, in this launch and the next', () => {
  const first = launch('2004');
  first.session.record([rain, train]);
  first.session.complete(50);
  const second = launch('2004', first.data);
  for (const { session, data } of [first, second]) {
    session.record([train]);
    session.complete(0);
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
  session.complete(100);
  expect([session.marks, data['cmi.core.score.raw']]).toEqual([[], '100']);
});

test.each<[ScormVersion, string, string]>([
  ['1.2', 'cmi.core.lesson_mode', 'review'],
  ['1.2', 'cmi.core.lesson_mode', 'browse'],
  ['1.2', 'cmi.core.credit', 'no-credit'],
  ['2004', 'cmi.mode', 'review'],
  ['2004', 'cmi.credit', 'no-credit'],
])('%s writes nothing when %s is %s', (version, name, value) => {
  const { calls, session } = launch(version, { [name]: value });
  expect(session.isSending()).toBe(false);
  session.record([rain]);
  session.complete(100);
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
  expect(session.isSending()).toBe(false);
  isOnline = true;
  session.record([rain]);
  expect(session.isSending()).toBe(true);
  expect(launch('1.2', {}, { start: () => false }).session).toBeUndefined();
});
