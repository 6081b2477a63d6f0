import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { ActivityPlayer, type ActivityPlayerProps } from '../index';
import arabic from '../locales/ar';

const chime = vi.hoisted(() => vi.fn());
vi.mock('../speech/useChime', () => ({ useChime: () => chime }));

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
const list = { language: 'en', words: [{ word: 'rain' }, { word: 'day' }] };

function open(props: Partial<ActivityPlayerProps> = {}) {
  const onRunChange = vi.fn();
  const page = render(<ActivityPlayer activity={{ game: 'test', list }} {...{ onRunChange }} {...props} />);
  return function close() {
    page.unmount();
    return onRunChange.mock.lastCall?.[0];
  };
}

function write(word: string) {
  fireEvent.input(part('answer'), { target: { value: word } });
  fireEvent.keyDown(part('answer'), { key: 'Enter' });
}

afterEach(() => {
  chime.mockClear();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('the summary chimes as it comes, and not when it is opened again', () => {
  const close = open();
  write('rain');
  expect(chime).not.toHaveBeenCalled();
  write('dai');
  open({ defaultRun: close() });
  expect(part('outcome').textContent).toContain('1 of 2');
  expect(chime.mock.calls).toEqual([['win']]);
});

test.each([
  ['test', 'on-tap', '1 of 2 right (50%)'],
  ['test', 'always', '1 of 2 right'],
  ['tiles', 'on-tap', '1 of 2 right'],
] as const)('after the %s, with readAloud %s, the score is "%s"', (game, readAloud, score) => {
  const round = { game, language: 'en', source: 'game', mistakes: 0, hints: 0 } as const;
  const defaultResults = list.words.map(({ word }, at) => ({ ...round, word, correct: at === 0 }));
  open({ activity: { game, list }, defaultResults, settings: { readAloud } });
  expect(part('outcome').getAttribute('aria-label')).toBe(score);
  expect(part('outcome').textContent).toContain(score);
  expect(part('outcome').textContent!.includes('%')).toBe(score.includes('%'));
});

test("a question is read with its answers' pictures, and the game does not cut it off", async () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  const close = open();
  write('rain');
  open({ defaultRun: close(), confirmResume: true, settings: { readAloud: 'always' } });
  await act(async () => {});
  const said = synthesis.queue.map(({ text }) => text);
  expect(said).toContain('Is this your test? If not, it will be erased.');
  expect(said).toContain('Tap the tick for “Carry on”. Tap the cross for “It’s not mine”.');
});

test('a copied summary has her date, and its English words do not turn an Arabic line round', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 8, 23, 30) });
  const writeText = vi.fn<(text: string) => Promise<void>>(async () => {});
  vi.stubGlobal('navigator', { languages: ['en-US'], clipboard: { writeText } });
  open({ messages: arabic });
  write('rain');
  write('day');
  fireEvent.click(part('copy'));
  await waitFor(() => expect(part('summary').textContent).toContain(arabic.summaryCopied));
  const lines = writeText.mock.lastCall![0].split('\n');
  expect(lines).toContain('8 يناير 2027');
  expect(lines).toContain(`✓ \u2068rain\u2069: ${arabic.summaryRight}`);
});
