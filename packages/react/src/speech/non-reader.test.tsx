import { act, cleanup, fireEvent, render, renderHook } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { LESSON } from '../../../core/test/lesson';
import { fakeSpeech, voice } from '../../test/fake-speech';
import {
  browserStorage,
  FlowerGame,
  LessonPlayer,
  ReadAloud,
  SpellingPractice,
  SpellingTest,
  usePupilSettings,
} from '../index';
import { ruleToRead } from './rule-to-read';

const kick = { word: 'kick', sentence: 'Kick the ball.' };
const duck = { word: 'duck', sentence: 'A duck swims.' };
const always = { readAloud: 'always' } as const;
const part = (name: string) => document.querySelector<HTMLInputElement>(`[data-part=${name}]`)!;

async function settle() {
  for (let ticks = 0; ticks < 3; ticks++) await act(() => new Promise((resolve) => setTimeout(resolve)));
}

function listen() {
  const synthesis = fakeSpeech([voice('en-GB')]);
  return { synthesis, heard: () => settle().then(() => synthesis.queue.map(({ text }) => text)) };
}

function write(value: string) {
  fireEvent.input(part('answer'), { target: { value } });
  fireEvent.keyDown(part('answer'), { key: 'Enter' });
}

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
  localStorage.clear();
});

test('a test says each sentence once, its one try once, and a low score only when asked', async () => {
  const { heard } = listen();
  render(<SpellingTest words={[kick, duck]} settings={always} autoFocus />);
  expect(await heard()).toEqual([
    'kick',
    kick.sentence,
    'Write word 1 of 2. You have one try.',
    'Then tap the arrow.',
  ]);
  write('kik');
  expect(await heard()).toEqual(['duck', duck.sentence, 'Write the word.']);
  write('duk');
  expect((await heard()).join()).toMatch(/^Good work for trying!\D*$/);
  fireEvent.click(part('outcome').querySelector('button')!);
  expect(await heard()).toContain('0 of 2 right');
});

test('practice says the sentence once', async () => {
  const { heard } = listen();
  render(<SpellingPractice words={[duck]} settings={always} autoFocus />);
  expect(await heard()).toEqual([
    'duck',
    duck.sentence,
    'Look. Say it. Then cover it.',
    'Tap the closed eye.',
  ]);
  fireEvent.click(part('cover'));
  expect(await heard()).toEqual(['duck', 'Write the word.', 'Then tap the tick.']);
});

test("her On beats a teacher's Off in a test, and gives away no flower's word", async () => {
  const { heard } = listen();
  const { result } = renderHook(() => usePupilSettings(undefined, 'ada', { speak: false }));
  act(() => result.current.change({ speak: 'by-game' }));
  const { settings, chosen } = result.current;
  expect(chosen).toEqual({ speak: true });
  render(<FlowerGame words={[kick]} settings={settings} autoFocus />);
  expect(await heard()).toEqual([]);
  cleanup();
  render(<SpellingTest words={[kick]} speak={false} settings={settings} autoFocus />);
  expect(await heard()).toContain('kick');
});

test.each([
  ['Write ff, ll or ck in a word.', 'Write F, F; L, L or C, K in a word.'],
  ["Add -ing to a girl's word.", "Add I, N, G to a girl's word."],
  ['They are spelt air, are and ear.', 'They are spelt A, I, R; A, R, E and E, A, R.'],
])('reads the rule “%s”', (rule, read) => expect(ruleToRead(rule, 'en-GB')).toBe(read));

test.each([
  [['Hello'], ['Hello']],
  [[], []],
])('refused news is said after her first tap, if it is current', async (news, expected) => {
  const { synthesis, heard } = listen();
  const { rerender } = render(<ReadAloud phrases={['Hello']} settings={always} />);
  await settle();
  synthesis.queue.pop()!.onerror({ error: 'not-allowed' });
  fireEvent.click(document.body);
  rerender(<ReadAloud phrases={['Hello']} news={news} settings={always} />);
  expect(await heard()).toEqual(expected);
});

test("a lesson's half-written answer is kept when the page goes", async () => {
  const lesson = <LessonPlayer lesson={{ ...LESSON, steps: [{ game: 'test' }] }} storage={browserStorage} />;
  render(lesson);
  await settle();
  fireEvent.click(document.querySelector('[data-step=test]')!);
  await settle();
  fireEvent.input(part('answer'), { target: { value: 'hop' } });
  fireEvent(window, new Event('pagehide'));
  await settle();
  cleanup();
  render(lesson);
  await settle();
  if (!part('answer')) fireEvent.click(document.querySelector('[data-step=test]')!);
  await settle();
  expect(part('answer').value).toBe('hop');
});
