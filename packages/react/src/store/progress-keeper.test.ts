import { afterEach, expect, it, vi } from 'vitest';
import { recordAttempt, wordStandings, type Progress } from '@learn-em/core';
import { keepProgress } from './progress-keeper';

const DAY = '2026-03-02';
let at = 0;
const spell = (word: string) => {
  const attempt = { word, language: 'en', correct: true, source: 'recall', day: DAY, at: ++at } as const;
  return (progress: Progress) => recordAttempt(progress, attempt);
};
const tries = (progress: Progress) =>
  wordStandings(progress, DAY).map(({ word, tries }) => `${word} ${tries}`);

function setUp(text: string | null = null) {
  const disk = { text };
  const storage = {
    getItem: vi.fn(async () => disk.text),
    setItem: vi.fn(async (_: string, text: string) => void (disk.text = text)),
  };
  const open = () => keepProgress(storage, 'key', () => {});
  return { disk, storage, open, stored: () => tries(JSON.parse(disk.text!)) };
}

afterEach(() => vi.useRealTimers());

it('keeps the work of two tabs, and adds up their tries', async () => {
  const { open, stored } = setUp();
  const [one, two] = [open(), open()];
  await one.update(spell('rain'));
  await two.update(spell('rain'));
  await two.update(spell('sun'));
  await one.update(spell('rain'));
  expect(stored()).toEqual(['rain 3', 'sun 1']);
});

it('mends a write that another tab overwrote at the same moment', async () => {
  const { open, stored } = setUp();
  const [one, two] = [open(), open()];
  await Promise.all([one.update(spell('rain')), two.update(spell('sun'))]);
  expect(stored()).toEqual(['sun 1']);
  await one.update();
  expect(stored()).toEqual(['rain 1', 'sun 1']);
});

it('writes nothing when nothing has changed', async () => {
  const { open, storage } = setUp();
  await open().update();
  await open().update(spell('rain'));
  await open().update();
  expect(storage.setItem).toHaveBeenCalledTimes(1);
});

it.each(['{"version":1,"words":["en|ra', 'null', '', '{"version":2,"words":[]}'])(
  'leaves %j alone',
  async (text) => {
    const { open, disk } = setUp(text);
    const tab = open();
    await tab.update(spell('rain'));
    expect([tab.now().status, tries(tab.now().progress), disk.text]).toEqual(['failed', ['rain 1'], text]);
  },
);

it.each(['getItem', 'setItem'] as const)(
  'plays on when %s fails, and stores it all later',
  async (method) => {
    const { open, storage, stored } = setUp();
    const tab = open();
    storage[method].mockRejectedValueOnce(new Error('No room'));
    await tab.update(spell('rain'));
    expect(tab.now().status).toBe('failed');
    await tab.update(spell('sun'));
    expect([tab.now().status, stored()]).toEqual(['kept', ['rain 1', 'sun 1']]);
  },
);

it('does not bring back what was erased elsewhere', async () => {
  const { open, disk, stored } = setUp();
  const tab = open();
  await tab.update(spell('rain'));
  disk.text = null;
  await tab.update(spell('sun'));
  expect(stored()).toEqual(['sun 1']);
});

it('stops waiting for slow storage, and loses nothing when it answers', async () => {
  const { open, storage, disk, stored } = setUp();
  await open().update(spell('rain'));
  vi.useFakeTimers();
  storage.getItem.mockImplementationOnce(
    () => new Promise((resolve) => setTimeout(resolve, 9000, disk.text)),
  );
  const tab = open();
  void tab.update(spell('sun'));
  expect([tab.now().status, tries(tab.now().progress)]).toEqual(['loading', ['sun 1']]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(tab.now().status).toBe('failed');
  await vi.advanceTimersByTimeAsync(5000);
  expect([tab.now().status, stored()]).toEqual(['kept', ['rain 1', 'sun 1']]);
});
