import { fireEvent, render, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { listIdOf, type Activity, type HandIn } from '@learn-em/core';
import '../hand-in/lazy';
import type { SavedRun } from '../index';
import { ActivityPlayer } from './ActivityPlayer';

const list = { title: 'up and go', language: 'en', words: [{ word: 'up' }, { word: 'go' }] };
const activity: Activity = { game: 'flower', list };
const MISS = 'zqxjvk';

const part = (name: string) => document.querySelector<HTMLInputElement>(`[data-part=${name}]`)!;

function play(...rounds: string[]) {
  for (const letters of rounds) {
    for (const letter of letters) fireEvent.click(document.querySelector(`[data-letter=${letter}]`)!);
    fireEvent.click(part('next'));
  }
}

const onHandIn = vi.fn();

async function handIn(): Promise<HandIn> {
  onHandIn.mockClear();
  fireEvent.click(part('hand-in'));
  await waitFor(() => expect(onHandIn).toHaveBeenCalledTimes(1), { timeout: 4000 });
  return onHandIn.mock.calls[0]![0];
}

afterEach(() => void vi.useRealTimers());

test('holds first tries and every day, after a retry, a replay and a reload', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11, 9) });
  let run: SavedRun | undefined;
  const props = { activity, onHandIn, learnerName: 'Ava', onRunChange: (next: SavedRun) => (run = next) };
  const page = render(<ActivityPlayer {...props} />);
  play('up', MISS);
  const { learnerId } = await handIn();
  fireEvent.click(part('retry'));
  play('go');
  fireEvent.click(part('restart'));
  page.unmount();

  vi.setSystemTime(new Date(2027, 0, 13, 9));
  render(<ActivityPlayer {...props} defaultRun={JSON.parse(JSON.stringify(run))} />);
  play('up', 'go');
  expect(learnerId).not.toBe('');
  expect(await handIn()).toMatchObject({
    learnerId,
    name: 'Ava',
    listId: listIdOf(list),
    at: Date.now(),
    days: ['2027-01-11', '2027-01-13'],
    results: [
      { word: 'up', correct: true },
      { word: 'go', correct: false },
    ],
  });
});

test('a test hands in its real title, and the host’s id', async () => {
  render(
    <ActivityPlayer
      activity={{ game: 'test', list }}
      learnerId="7"
      learnerName="Ava"
      onHandIn={onHandIn}
      defaultResults={list.words.map(({ word }) => ({
        game: 'test',
        word,
        language: 'en',
        correct: false,
        source: 'recall',
        typed: 'x',
        mistakes: 2,
        hints: 0,
      }))}
    />,
  );
  expect(await handIn()).toMatchObject({
    learnerId: '7',
    title: 'up and go',
    results: [{ typed: 'x' }, { typed: 'x' }],
  });
});

test('it can be left out, and Copy and Print keep their name', () => {
  render(<ActivityPlayer activity={activity} hideHandIn />);
  play('up', 'go');
  expect(['hand-in', 'name', 'copy', 'print'].map((name) => !!part(name))).toEqual([false, true, true, true]);
});
