import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { RoundResult } from '@learn-em/core';
import { saveRun, startRun, stepRun, type RunMove } from '@learn-em/core/internal';
import { adoptGuest, eraseChild } from './children';
import { openRun } from './runs';
import { browserStorage } from './storage';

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
    key: (index: number) => [...stored.keys()][index] ?? null,
    get length() {
      return stored.size;
    },
    removeItem: (key: string) => stored.delete(key),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const WORDS = ['rain', 'snail'];
const RAIN: RunMove[] = [{ kind: 'result', result: rain }, { kind: 'move-on' }];
const after = (moves: RunMove[], words = WORDS) =>
  saveRun(moves.reduce((run, move) => stepRun(run, move).state, startRun(words)));
const GUEST = undefined;

test('a frozen run still resumes', () => {
  stored.set(KEY, readFileSync(new URL('fixtures/runs-v1.json', import.meta.url), 'utf8'));
  expect(startRun(WORDS, openRun(GUEST, '0abc123').read())).toMatchObject({
    results: [rain],
    game: { word: 'snail', data: [{ kind: 'guess', letter: 't' }] },
  });
});

test("a word's guesses are forgotten when the child moves on", () => {
  const guesses: RunMove = { kind: 'save', data: ['guesses'] };
  for (const moves of [[guesses], [guesses, ...RAIN]]) openRun(GUEST, 'a').save(after(moves));
  const run = openRun(GUEST, 'a').read();
  expect([run?.results, run?.game]).toEqual([[rain], undefined]);
});

test('two tabs on different activities both keep their place', () => {
  const tabs = ['a', 'b'].map((id) => openRun(GUEST, id));
  for (const tab of tabs) tab.save(after(RAIN));
  expect(['a', 'b'].map((id) => openRun(GUEST, id).read()?.results)).toEqual([[rain], [rain]]);
});

test("a run is kept for 30 days, and a learner's finished one for 60", () => {
  const runs = [
    [GUEST, 'finished'],
    ['fox', 'unfinished'],
    ['fox', 'finished'],
  ] as const;
  for (const [id, name] of runs) openRun(id, name).save(after(RAIN, name === 'finished' ? ['rain'] : WORDS));
  const keptAfter = (days: number) => {
    vi.advanceTimersByTime(days * 24 * HOUR);
    return runs.map(([id, name]) => !!openRun(id, name).read());
  };
  expect([keptAfter(29), keptAfter(30), keptAfter(2)]).toEqual([
    [true, true, true],
    [false, false, true],
    [false, false, false],
  ]);
  expect(stored.size).toBe(0);
});

test("after an hour, a guest's run may be another child's", () => {
  for (const id of [GUEST, 'fox']) openRun(id, 'a').save(after(RAIN));
  expect(openRun(GUEST, 'a').mayBeAnothers).toBe(false);
  vi.advanceTimersByTime(2 * HOUR);
  expect([GUEST, 'fox'].map((id) => openRun(id, 'a').mayBeAnothers)).toEqual([true, false]);
});

test('a guest who picks a nickname takes their place along', async () => {
  openRun(GUEST, 'a').save(after(RAIN));
  adoptGuest(browserStorage, 'fox');
  expect([...stored.keys()]).toEqual(['learn-em:runs:fox']);
  expect(openRun('fox', 'a').read()?.results).toEqual([rain]);
});

test("erasing a child leaves nothing of hers, and all of everyone else's", async () => {
  const hers = [
    'progress:fox',
    'runs:fox',
    'round:fox:animals:hard',
    'choice:fox',
    'arcade:fox',
    'animals:fox',
  ];
  const others = ['progress:fox2', 'round:fox2:animals:hard', 'list:fox', 'progress:guest'];
  for (const key of [...hers, ...others, 'runs:guest']) stored.set(`learn-em:${key}`, '{');
  await eraseChild(browserStorage, 'fox');
  await eraseChild(browserStorage);
  expect([...stored.keys()]).toEqual(others.map((key) => `learn-em:${key}`));
});

test.each(['{"version":1,"ru', 'null', '{"version":2,"runs":{}}', '{"version":1}'])(
  '%s is not overwritten',
  (text) => {
    stored.set(KEY, text);
    const slot = openRun(GUEST, 'a');
    const isKept = slot.save(after(RAIN));
    adoptGuest(browserStorage, 'fox');
    expect([slot.isUsable, isKept, stored.get(KEY)]).toEqual([false, false, text]);
  },
);

test('full storage is noticed', () => {
  const slot = openRun(GUEST, 'a');
  expect(slot.isUsable).toBe(true);
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Quota exceeded');
  });
  expect(slot.save(after(RAIN))).toBe(false);
});
