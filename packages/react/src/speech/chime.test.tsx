import { renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let notes: number[];
let opened: number;

class FakeAudio {
  currentTime = 0;
  constructor() {
    opened++;
  }
  resume = async () => {};
  createGain = () => ({
    gain: { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} },
    connect() {},
  });
  createOscillator() {
    const frequency = { value: 0 };
    return { frequency, connect: (next) => next, start: () => notes.push(frequency.value), stop() {} };
  }
}

async function notesOf(settings, ...chimes) {
  const { useChime } = await import('./useChime');
  const { result } = renderHook(() => useChime(settings));
  return chimes.map((chime) => {
    notes = [];
    result.current(chime);
    vi.runAllTimers();
    return notes;
  });
}

beforeEach(() => {
  opened = 0;
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', FakeAudio);
});

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('opens no audio unless sounds are on', async () => {
  expect(await notesOf(undefined, 'win')).toEqual([[]]);
  expect(await notesOf({ sounds: false }, 'win')).toEqual([[]]);
  expect(opened).toBe(0);
});

test('right rises, wrong is one lower note, and winning is the longest, all on one audio device', async () => {
  const [right, wrong, win] = await notesOf({ sounds: true }, 'right', 'wrong', 'win');
  expect([right.length, wrong.length, win.length, opened]).toEqual([2, 1, 4, 1]);
  expect(wrong[0] < right[0] && right[0] < right[1]).toBe(true);
});

test('a device with no Web Audio plays in silence', async () => {
  vi.stubGlobal('AudioContext', undefined);
  expect(await notesOf({ sounds: true }, 'right')).toEqual([[]]);
});

test('audio can be opened ahead of the first chime, but only if sounds are on', async () => {
  const { useOpenAudio } = await import('./useChime');
  const { rerender } = renderHook((sounds) => useOpenAudio({ sounds }), { initialProps: false });
  expect(opened).toBe(0);
  rerender(true);
  expect(opened).toBe(1);
  expect((await notesOf({ sounds: true }, 'wrong'))[0]).toHaveLength(1);
  expect(opened).toBe(1);
});
