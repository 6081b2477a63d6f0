import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ActivityRunner, type ActivityRunnerProps, type GameView } from '../activity/ActivityRunner';
import { FrogGame } from '../games/frog/FrogGame';
import { FrogView } from '../games/frog/FrogView';
import { SnakeGame } from '../games/snake/SnakeGame';
import { SnakeView } from '../games/snake/SnakeView';
import savedWord from './fixtures/saved-word-v1.json';
import { byEar, frogKey, misspelling, snakeKey, spelling } from '../../test/arcade-listener';
import { click, part, play, press, shownWord, status } from '../../test/arcade-page';
import spanishMessages from '../locales/es';

const list = { language: 'en', words: [{ word: 'sun' }, { word: 'pond' }] };

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe.each([
  { game: 'snake', Game: SnakeGame, View: SnakeView, losingKey: ' ', carried: '30 points' },
  { game: 'frog', Game: FrogGame, View: FrogView, losingKey: 'ArrowUp', carried: 'Saved:\u00a01' },
])('$game', ({ game, Game, View, losingKey, carried }) => {
  const Seeded: GameView = (props) => <View {...props} seed={1} />;
  const Activity = (props: Partial<ActivityRunnerProps>) => (
    <ActivityRunner
      View={Seeded}
      activity={{ game: game as 'snake', list, options: { stepMode: true } }}
      {...props}
    />
  );
  const lose = () => play((news) => (news.includes('Lane') ? ' ' : losingKey));

  it('is played from its announcements alone, and reports each word once under StrictMode', async () => {
    const onRoundEnd = vi.fn();
    render(<Game words={list} seed={1} stepMode onRoundEnd={onRoundEnd} />, { wrapper: StrictMode });
    for (let round = 1; round <= 3; round++) {
      const word = shownWord();
      expect(status()).toBe('ready');
      const listener = byEar([]);
      listener(part('feedback').textContent!);
      click('start');
      expect(document.body.innerHTML).not.toContain(word);
      await play(listener);
      expect([status(), shownWord()]).toEqual(['won', word]);
      for (const key of ['ArrowUp', ' ']) press(key);
      expect([status(), onRoundEnd.mock.calls.length]).toEqual(['won', round]);
      const result = { game, word, language: 'en', correct: true, source: 'game', mistakes: 0, hints: 0 };
      expect(onRoundEnd).toHaveBeenLastCalledWith(result);
      click('next');
      expect(shownWord()).not.toBe(word);
    }
  });

  it('shows the right letter after a wrong one, and counts a look at the word as a hint', async () => {
    const onRoundEnd = vi.fn();
    render(<Game words={['sun']} seed={1} stepMode onRoundEnd={onRoundEnd} />);
    click('start');
    await play(misspelling('sun'));
    expect(document.querySelector('[data-state=missed]')?.textContent).toBe(game === 'snake' ? 's' : 'u');
    click('hint');
    click('hint');
    expect([status(), shownWord()]).toEqual(['paused', 'sun']);
    click('go');
    await play(spelling('sun'));
    expect(onRoundEnd).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ mistakes: 1, hints: 1 }));
  });

  it('ends on Stop or a loss, and begins again from nothing', async () => {
    render(<Game seed={1} stepMode />);
    const fresh = part('score').textContent;
    click('start');
    await play(
      (news) =>
        part('score').textContent === fresh &&
        (game === 'snake' ? snakeKey(news, 'Treasure') : frogKey(news)),
    );
    await lose();
    expect(status()).toBe('lost');
    click('start');
    expect([status(), part('score').textContent]).toEqual(['playing', fresh]);
    click('stop');
    expect(status()).toBe('ready');
  });

  it('keeps its game for an equal list, and starts afresh for another', () => {
    const { rerender } = render(<Game words={['sun']} stepMode />);
    click('start');
    rerender(<Game words={['sun']} stepMode speed="fast" />);
    expect(status()).toBe('playing');
    rerender(<Game words={['rain']} stepMode />);
    expect([status(), shownWord()]).toEqual(['ready', 'rain']);
    click('start');
    expect(part('word').children[0]!.querySelectorAll('[data-part=cell]')).toHaveLength(4);
  });

  it('keeps its board and arrows left to right under right-to-left messages', () => {
    render(<Game words={['sun']} messages={{ language: 'ar' }} />);
    const around = (name: string) => part(name).closest<HTMLElement>('[dir]')?.dir;
    expect(['score', 'left', game === 'snake' ? 'player' : 'pad'].map(around)).toEqual(['rtl', 'ltr', 'ltr']);
  });

  it('explains a list that it cannot play', () => {
    render(<Game words={['123']} autoFocus />);
    press('Enter');
    expect([screen.getByRole('alert').textContent, status()]).toEqual([
      'This list has no words to play.',
      'ready',
    ]);
  });

  it('leaves shortcuts alone, and takes a ref, a class and Spanish', () => {
    const ref = createRef<HTMLDivElement>();
    render(<Game ref={ref} className="mine" messages={spanishMessages} stepMode />);
    fireEvent.click(screen.getByRole('button', { name: 'Empezar' }));
    const before = part('feedback').textContent;
    expect(fireEvent.keyDown(part('board'), { key: 'd', code: 'KeyD', altKey: true })).toBe(true);
    expect(part('feedback').textContent).toBe(before);
    expect(before).toMatch(/columna/i);
    expect(ref.current?.classList.contains('mine')).toBe(true);
  });

  it.each([1, undefined])('hydrates without a complaint, with seed %s', (seed) => {
    const error = vi.spyOn(console, 'error');
    const host = document.createElement('div');
    host.innerHTML = renderToString(<Game words={list} seed={seed} />);
    expect(/sun|pond\./.test(host.innerHTML)).toBe(seed === 1);
    let root: ReturnType<typeof hydrateRoot>;
    act(
      () =>
        void (root = hydrateRoot(host, <Game words={list} seed={seed} />, {
          onRecoverableError: console.error,
        })),
    );
    expect(host.querySelector('[data-part=word]')?.textContent).toMatch(/^(sun|pond)$/);
    expect(error).not.toHaveBeenCalled();
    act(() => root.unmount());
  });

  it('says a word that has a sentence in place of showing it', () => {
    const speak = vi.fn();
    const voices = [{ lang: 'en-GB', localService: true }];
    vi.stubGlobal('speechSynthesis', { getVoices: () => voices, speak, cancel() {} });
    vi.stubGlobal('SpeechSynthesisUtterance', String);
    render(<Game words={[{ word: 'their', sentence: 'It is their dog.' }]} speak stepMode />);
    expect(document.body.innerHTML).not.toContain('their');
    expect(speak).not.toHaveBeenCalled();
    click('start');
    expect(speak.mock.calls.join(' ')).toBe('their It is their dog. their');
  });

  it('finishes an activity in order, though every word is lost', async () => {
    const [onRoundEnd, onComplete] = [vi.fn(), vi.fn()];
    render(<Activity onRoundEnd={onRoundEnd} onComplete={onComplete} />, {
      wrapper: StrictMode,
    });
    for (const { word } of list.words) {
      expect(onComplete).not.toHaveBeenCalled();
      click('start');
      await lose();
      expect(onRoundEnd).toHaveBeenLastCalledWith(expect.objectContaining({ word, correct: false }));
      click('next');
    }
    expect([onRoundEnd.mock.calls.length, onComplete.mock.calls.length]).toEqual([2, 1]);
  });

  it('keeps the mistakes of an activity word through a reload and Stop, and carries the score on', async () => {
    const calls = { onRoundEnd: vi.fn(), onRunChange: vi.fn() };
    render(<Activity defaultRun={{ round: savedWord } as never} {...calls} />);
    click('start');
    await play(misspelling('sun'));
    expect(calls.onRunChange.mock.lastCall![0].game.data).toMatchObject({ version: 1, mistakes: 2 });
    click('stop');
    for (const { word } of list.words) {
      click('start');
      await play(spelling(word));
      click('next');
      if (word === 'sun') expect(part('score').textContent).toContain(carried);
    }
    expect(calls.onRoundEnd.mock.calls.flat()).toMatchObject([
      { word: 'sun', correct: false, mistakes: 2 },
      { word: 'pond', correct: true, mistakes: 0 },
    ]);
  });
});

describe('a hit', () => {
  it.each([
    [{}, 'splotch'],
    [{ gentle: true }, 'leaf'],
    [{ words: ['sun'] }, 'leaf'],
    [{ words: ['sun'], gentle: false }, 'splotch'],
  ])('with %j leaves a %s', async (props, mark) => {
    render(<FrogGame {...props} seed={1} stepMode />);
    click('start');
    await play((news) => (news.includes('Lane') ? ' ' : 'ArrowUp'));
    expect(document.querySelectorAll(`[data-part=${mark}]`)).toHaveLength(3);
  });
});
