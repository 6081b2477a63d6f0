import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { RoundResult } from '@learn-em/core';
import { forgetGuest, GUEST, keepInBrowser } from './saved-runs';

const KEY = 'learn-em:runs:guest';
const HOUR = 3_600_000;
const rain: RoundResult = {
  game: 'flower',
  word: 'rain',
  language: 'en',
  correct: true,
  source: 'game',
  mistakes: 1,
  hints: 0,
};

let stored: Map<string, string>;

beforeEach(() => {
  stored = new Map();
  vi.useFakeTimers({ now: new Date('2027-01-04T09:30:00Z') });
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
    removeItem: (key: string) => stored.delete(key),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a frozen run still resumes', () => {
  stored.set(KEY, readFileSync(new URL('fixtures/runs-v1.json', import.meta.url), 'utf8'));
  expect(keepInBrowser(GUEST, '0abc123')).toMatchObject({
    defaultResults: [rain],
    saved: [{ kind: 'guess', letter: 't' }],
  });
});

test("a word's guesses are forgotten when it is reported", () => {
  const keeper = keepInBrowser(GUEST, 'a');
  keeper.onSave!(['guesses']);
  keeper.onResultsChange!([rain]);
  expect(keepInBrowser(GUEST, 'a')).toMatchObject({ defaultResults: [rain], saved: undefined });
});

test('two tabs on different activities both keep their place', () => {
  const tabs = ['a', 'b'].map((id) => keepInBrowser(GUEST, id));
  for (const tab of tabs) tab.onResultsChange!([rain]);
  expect(['a', 'b'].map((id) => keepInBrowser(GUEST, id).defaultResults)).toEqual([[rain], [rain]]);
});

test('a summary is kept for hours, and an unfinished run for weeks', () => {
  keepInBrowser(GUEST, 'unfinished').onResultsChange!([rain]);
  keepInBrowser(GUEST, 'finished').onResultsChange!([rain]);
  keepInBrowser(GUEST, 'finished').onComplete!({ results: [rain], score: 100 });
  vi.advanceTimersByTime(9 * HOUR);
  expect(keepInBrowser(GUEST, 'finished').defaultResults).toBeUndefined();
  expect(keepInBrowser(GUEST, 'unfinished').defaultResults).toEqual([rain]);
  vi.advanceTimersByTime(30 * 24 * HOUR);
  keepInBrowser(GUEST, 'another');
  expect(stored.size).toBe(0);
});

test('a guest who picks a nickname takes their place along', () => {
  const keeper = keepInBrowser(GUEST, 'a');
  keeper.onResultsChange!([rain]);
  keeper.moveTo('fox');
  forgetGuest();
  expect([...stored.keys()]).toEqual(['learn-em:runs:fox']);
  expect(keepInBrowser('fox', 'a').defaultResults).toEqual([rain]);
});

test.each(['{"version":1,"ru', 'null', '{"version":2,"runs":{}}', '{"version":1}'])(
  '%s is not overwritten',
  (text) => {
    stored.set(KEY, text);
    const keeper = keepInBrowser(GUEST, 'a');
    keeper.onResultsChange!([rain]);
    forgetGuest();
    expect([keeper.notice(), stored.get(KEY)]).toEqual(['notKept', text]);
  },
);

test('full storage is noticed', () => {
  const keeper = keepInBrowser(GUEST, 'a');
  expect(keeper.notice()).toBeUndefined();
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Quota exceeded');
  });
  keeper.onSave!([]);
  expect(keeper.notice()).toBe('notKept');
});
