import { act, renderHook } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { wordStandings, type Progress, type RoundResult } from '@learn-em/core';
import { today, useProgress, type ProgressStorage } from '../index';

const spelled = (word: string) => ({ word, language: 'en', correct: true, source: 'recall' }) as RoundResult;
const wordsOf = (progress: Progress) => wordStandings(progress, today()).map(({ word }) => word);
const slowly = <Value,>(work: () => Value) =>
  new Promise<Value>((done) => setTimeout(() => done(work()), 1000));

function slowStorage(disk: Map<string, string>): ProgressStorage {
  return {
    getItem: (key) => slowly(() => disk.get(key)),
    setItem: (key, text) => slowly(() => disk.set(key, text)),
    removeItem: (key) => slowly(() => disk.delete(key)),
  };
}

async function spellInEach(first: ProgressStorage, second: ProgressStorage, ids = ['7', '7']) {
  vi.useFakeTimers();
  const { result } = renderHook(() => [useProgress(first, ids[0]!), useProgress(second, ids[1]!)]);
  await act(() => vi.advanceTimersByTimeAsync(3000));
  act(() => result.current.forEach(({ record }, at) => record(spelled(['rain', 'sun'][at]!))));
  const seen = () => result.current.map(({ progress }) => wordsOf(progress).join());
  const atOnce = seen();
  await act(() => vi.advanceTimersByTimeAsync(20_000));
  return { atOnce, later: seen() };
}

afterEach(() => vi.useRealTimers());

it("two users of one child's progress share it at once, and both words are stored", async () => {
  const disk = new Map<string, string>();
  const storage = slowStorage(disk);
  expect((await spellInEach(storage, storage)).atOnce).toEqual(['rain,sun', 'rain,sun']);
  expect(wordsOf(JSON.parse(disk.get('learn-em:progress:7')!))).toEqual(['rain', 'sun']);
});

it('two objects for one storage lose nothing', async () => {
  const disk = new Map<string, string>();
  await spellInEach(slowStorage(disk), slowStorage(disk));
  expect(wordsOf(JSON.parse(disk.get('learn-em:progress:7')!))).toEqual(['rain', 'sun']);
});

it('another storage or another child shares nothing', async () => {
  const storage = slowStorage(new Map());
  expect((await spellInEach(storage, slowStorage(new Map()))).later).toEqual(['rain', 'sun']);
  expect((await spellInEach(storage, storage, ['8', '9'])).later).toEqual(['rain', 'sun']);
});
