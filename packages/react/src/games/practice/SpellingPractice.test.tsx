import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { StrictMode, type ReactElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { emptyProgress, recordAttempt, wordStandings, type Progress } from '@learn-em/core';
import { ActivityPlayer } from '../../activity/ActivityPlayer';
import { today } from '../../learners/today';
import spanishMessages from '../../locales/es';
import { SpellingPractice } from './SpellingPractice';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part=${name}]`);
const press = (name: string) => fireEvent.click(part(name)!);
const show = (element: ReactElement) => render(element, { wrapper: StrictMode });

function write(text: string): void {
  fireEvent.change(part('answer')!, { target: { value: text } });
  press('check');
}

/** Plays the word on show, first misspelling it if asked to, and gives the word. */
function playShown(misspelling?: string): string {
  const word = part('word')!.textContent;
  press('cover');
  if (misspelling) write(misspelling);
  write(word);
  press('next');
  return word;
}

const knowing = (word: string, day = '2020-01-01'): Progress =>
  recordAttempt(emptyProgress(), { word, language: 'en', correct: true, source: 'recall', day, at: 0 });

type Utterance = { text: string; onerror: (event: { error: string }) => void };

function giveVoice(lang: string): Utterance[] {
  const spoken: Utterance[] = [];
  const voices = [{ lang, localService: true }];
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    cancel() {},
    speak: (one: Utterance) => spoken.push(one),
  });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text: string) {
    return { text };
  });
  return spoken;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('SpellingPractice', () => {
  it('brings a miss back, reports each word once, and records every try', () => {
    const [onRoundEnd, onProgressChange] = [vi.fn(), vi.fn()];
    show(<SpellingPractice words={['rain', 'sun']} {...{ onRoundEnd, onProgressChange }} autoFocus />);
    expect(document.activeElement).toBe(part('cover'));
    expect([playShown('rian'), playShown(), playShown()]).toEqual(['rain', 'sun', 'rain']);

    const result = { game: 'practice', language: 'en', source: 'recall', hints: 0 };
    expect(onRoundEnd.mock.calls).toEqual([
      [{ ...result, word: 'rain', correct: false, typed: 'rian', mistakes: 1 }],
      [{ ...result, word: 'sun', correct: true, typed: 'sun', mistakes: 0 }],
    ]);
    expect(wordStandings(onProgressChange.mock.lastCall![0], today())).toMatchObject([
      { word: 'rain', tries: 2, misspellings: ['rian'], growth: 0 },
      { word: 'sun', tries: 1, growth: 1 },
    ]);
    expect(screen.getAllByRole('img').map((plant) => plant.getAttribute('aria-label'))).toEqual([
      'A seed',
      'A sprout',
    ]);
    expect(document.activeElement).toBe(part('start'));
  });

  it('leaves no trace of a covered word in the page', () => {
    show(<SpellingPractice words={[{ word: 'because', sentence: 'I ran because it rained.' }]} />);
    press('cover');
    expect(document.body.innerHTML).not.toMatch(/because|b, e, c/);
  });

  it('cues a known word by its sentence, and lets the child look without a miss', () => {
    const onRoundEnd = vi.fn();
    const words = [{ word: 'their', sentence: 'They put on their coats.' }];
    show(<SpellingPractice words={words} defaultProgress={knowing('their')} onRoundEnd={onRoundEnd} />);
    expect(part('clue')?.textContent).toBe('They put on ___ coats.');
    press('hint');
    playShown();
    expect(onRoundEnd.mock.calls).toMatchObject([[{ correct: true, hints: 1, helped: true }]]);
  });

  it('says a known word in place of showing it, and shows it if the voice fails', () => {
    const spoken = giveVoice('en-GB');
    show(<SpellingPractice words={['rain']} progress={knowing('rain')} autoFocus />);
    expect([spoken.map(({ text }) => text), part('word')]).toEqual([['rain'], null]);
    act(() => spoken[0]!.onerror({ error: 'synthesis-failed' }));
    expect([part('word')?.textContent, part('speak')]).toEqual(['rain', null]);
  });

  it('shows a known word that has no clue and no voice in its language', () => {
    giveVoice('fr-FR');
    show(<SpellingPractice words={['rain']} progress={knowing('rain')} />);
    expect([part('word')?.textContent, part('speak')]).toEqual(['rain', null]);
  });

  it('says when nothing is due, and still lets the child practise', () => {
    show(
      <SpellingPractice words={['rain']} progress={knowing('rain', today())} messages={spanishMessages} />,
    );
    expect(part('garden')?.textContent).toContain('Hoy ya has regado todas tus palabras.');
    press('start');
    expect(playShown()).toBe('rain');
  });

  it('carries on for an equal list, and starts again for another', () => {
    const { rerender } = show(<SpellingPractice words={['rain', 'sun']} />);
    playShown();
    rerender(<SpellingPractice words={['rain', 'sun']} />);
    expect(part('count')?.getAttribute('aria-valuenow')).toBe('1');
    press('cover');
    rerender(<SpellingPractice words={['snow']} />);
    expect(part('word')?.textContent).toBe('snow');
  });

  it("keeps each learner apart in a host's asynchronous storage, given inline", async () => {
    const disk = new Map([['learn-em:progress:7', JSON.stringify(knowing('rain', today()))]]);
    const practice = (id: string) => (
      <SpellingPractice
        words={['rain', 'sun']}
        learnerId={id}
        storage={{
          getItem: async (key) => disk.get(key),
          setItem: async (key, text) => disk.set(key, text),
          removeItem() {},
        }}
      />
    );
    const { rerender } = show(practice('7'));
    await waitFor(() => expect(part('word')?.textContent).toBe('sun'));
    playShown();
    rerender(practice('8'));
    await waitFor(() => expect(part('word')?.textContent).toBe('rain'));
    expect([...disk].map(([key, text]) => [key, JSON.parse(text).words.length])).toEqual([
      ['learn-em:progress:7', 2],
    ]);
  });

  it('plays, and says so, when storage throws', async () => {
    const blocked = (): never => {
      throw new Error('Blocked');
    };
    show(
      <SpellingPractice
        words={['rain']}
        storage={{ getItem: blocked, setItem: blocked, removeItem: blocked }}
      />,
    );
    expect((await screen.findByRole('alert')).textContent).toBe('Progress is not being kept.');
    expect(playShown()).toBe('rain');
  });

  it('explains an empty list', () => {
    show(<SpellingPractice words={[]} />);
    expect(screen.getByRole('alert').textContent).toBe('This list has no words to play.');
  });

  it('hydrates without a warning', async () => {
    const complain = vi.spyOn(console, 'error');
    const host = document.body.appendChild(document.createElement('div'));
    host.innerHTML = renderToString(<SpellingPractice words={['rain']} />);
    const root = await act(async () => hydrateRoot(host, <SpellingPractice words={['rain']} />));
    expect([part('word')?.textContent, complain.mock.calls]).toEqual(['rain', []]);
    act(() => root.unmount());
  });
});

describe('in an activity', () => {
  const known = (
    <ActivityPlayer
      activity={{ game: 'practice', list: { language: 'en', words: [{ word: 'rain' }] } }}
      progress={knowing('rain')}
      autoFocus
    />
  );

  it('dictates a known first word', () => {
    const spoken = giveVoice('en-GB');
    show(known);
    expect([spoken[spoken.length - 1]?.text, part('word')]).toEqual(['rain', null]);
  });

  it('waits a second for voices that never come, and only once', () => {
    vi.useFakeTimers();
    vi.stubGlobal('speechSynthesis', { getVoices: () => [] });
    const { unmount } = show(known);
    expect(part('word')).toBeNull();
    act(() => void vi.advanceTimersByTime(1000));
    expect([part('word')?.textContent, document.activeElement]).toEqual(['rain', part('cover')]);
    unmount();
    show(known);
    expect(part('word')?.textContent).toBe('rain');
  });

  it('asks every word once, in order, past ten and whether due or not', () => {
    const [onRoundEnd, onComplete] = [vi.fn(), vi.fn()];
    const words = [...'abcdefghijk'];
    const list = { language: 'en', words: words.map((word) => ({ word })) };
    show(
      <ActivityPlayer
        activity={{ game: 'practice', list }}
        {...{ onRoundEnd, onComplete }}
        progress={knowing('a', today())}
      />,
    );
    expect(words.map(() => playShown('z'))).toEqual(words);
    expect(onRoundEnd.mock.calls.map(([{ word, typed }]) => word + typed)).toEqual(
      words.map((word) => `${word}z`),
    );
    expect(onComplete).toHaveBeenCalledTimes(1);
  });
});
