import { fireEvent, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { emptyProgress, recordAttempt } from '@learn-em/core';
import frozen from './fixtures/saved-round-v1.json';
import type { SavedPracticeRound } from './saved-round';
import { SpellingPractice } from './SpellingPractice';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part=${name}]`);
const press = (name: string) => fireEvent.click(part(name)!);

function write(text: string): void {
  fireEvent.change(part('answer')!, { target: { value: text } });
  press('check');
}

const words = ['rain', { word: 'sun', clue: 'It shines.' }];
const knowingSun = (day: string) =>
  recordAttempt(emptyProgress(), {
    word: 'sun',
    language: 'en',
    correct: true,
    source: 'recall',
    day,
    at: 0,
  });

function open(round?: unknown, progress = emptyProgress()) {
  const calls = { onRoundChange: vi.fn(), onRoundEnd: vi.fn(), onProgressChange: vi.fn() };
  const practice = (learnerId: string) => (
    <SpellingPractice
      {...{ words, progress, learnerId }}
      {...calls}
      defaultRound={round as SavedPracticeRound}
    />
  );
  const { unmount, rerender } = render(practice('a'), { wrapper: StrictMode });
  function reload() {
    unmount();
    return open(JSON.parse(JSON.stringify(calls.onRoundChange.mock.lastCall![0])), progress);
  }
  return { ...calls, reload, handOver: () => rerender(practice('b')) };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 2, 12) }));
afterEach(() => void vi.useRealTimers());

it('keeps help and the cover through reloads', () => {
  let page = open(undefined, knowingSun('2026-02-01'));
  press('hint');
  page = page.reload();
  press('cover');
  page = page.reload();
  expect(part('word')).toBeNull();
  write('sun');
  expect(page.onRoundEnd.mock.calls).toMatchObject([[{ word: 'sun', correct: true, helped: true }]]);
  expect(page.onRoundChange).toHaveBeenLastCalledWith(undefined);
});

it.each([
  ['due', emptyProgress()],
  ['not due', knowingSun('2026-03-02')],
])('opens version 1 at the correction of a word that is %s, and records nothing again', (_, progress) => {
  const { onProgressChange, onRoundEnd } = open(frozen, progress);
  expect([!!part('mark'), part('count')!.getAttribute('aria-valuemax')]).toEqual([true, '2']);
  write('sun');
  press('next');
  expect([onProgressChange.mock.calls, onRoundEnd.mock.calls]).toEqual([[], []]);
  expect(part('word')!.textContent).toBe('rain');
});

it.each([
  'text',
  null,
  { ...frozen, version: 2 },
  { ...frozen, day: '2026-03-01' },
  { ...frozen, word: 'moon' },
  { ...frozen, language: 'es' },
  { ...frozen, step: { ...frozen.step, attempts: [1] } },
])('ignores %j', (round) => {
  open(round);
  expect(part('word')!.textContent).toBe('rain');
});

it("does not give one child's round to the next", () => {
  open(frozen).handOver();
  expect(part('word')!.textContent).toBe('rain');
});
