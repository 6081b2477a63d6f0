import { act, render } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createSnake, type Position } from '@learn-em/core';
import { animals } from '@learn-em/core/packs';
import { byEar, frogKey, spelling } from '../../test/arcade-listener';
import { click, lose, news, part, play, shownWord, status } from '../../test/arcade-page';
import { FrogGame } from '../games/frog/FrogGame';
import { snakeMessages } from '../games/snake/messages';
import { snake } from '../games/snake/snake';
import { SnakeGame } from '../games/snake/SnakeGame';
import { arcadeMessages } from './messages';

afterEach(() => vi.unstubAllGlobals());

describe('Frog Crossing', () => {
  it.each([
    [
      'clues',
      animals.words.filter(({ word }) => /^[a-z]+$/.test(word)).map(({ word, clue }) => ({ word, clue })),
    ],
    [
      'pictures',
      Object.entries({ cat: '🐱', rain: '🌧', bus: '🚌' }).map(([word, emoji]) => ({ word, emoji })),
    ],
  ])('is won from its announcements of %s, by a listener who is not told the word', async (_, words) => {
    const onRoundEnd = vi.fn();
    render(<FrogGame words={words} seed={2} stepMode onRoundEnd={onRoundEnd} />);
    for (let round = 1; round <= 3; round++) {
      click('start');
      const first = news();
      await play(byEar(words));
      expect(onRoundEnd).toHaveBeenNthCalledWith(round, expect.objectContaining({ correct: true, hints: 0 }));
      expect(first).not.toContain(shownWord());
      click('next');
    }
  });

  it('announces a safe crossing, and every hit', async () => {
    render(<FrogGame seed={1} stepMode />);
    click('start');
    await play((heard) => !heard.includes('Saved') && frogKey(heard));
    expect(news()).toMatch(/Safe in the pond! Saved:\s1/);
    await play((heard) => !/Lives:\s2/.test(heard) && (heard.includes('Lane') ? ' ' : 'ArrowUp'));
    expect(news()).toMatch(/A car bumped the frog\. Saved:\s1\s+Lives:\s2\. .*Grass/);
    await lose();
    expect(news()).toMatch(/No more frogs.*A car bumped the frog/);
  });
});

describe('Snake', () => {
  const squares = (...pairs: [number, number][]): Position[] => pairs.map(([x, y]) => ({ x, y }));
  const heard = (chaser: Position[]): string => {
    const state = {
      ...createSnake({ seed: 1 }),
      player: squares([5, 5], [4, 5], [3, 5]),
      chaser,
      treasures: [],
    };
    return snake.text(state, { ...arcadeMessages, ...snakeMessages } as never).positions();
  };

  it.each([
    [squares([5, 3], [5, 2]), 'Grumpy snake: 2 up.'],
    [squares([9, 5], [8, 5], [7, 5]), 'Grumpy snake: 2 right. Its head: 4 right.'],
    [squares([6, 5], [6, 4], [5, 4]), 'Grumpy snake: 1 right. Grumpy snake: 1 up.'],
    [squares([2, 5], [1, 5]), 'Grumpy snake: 3 left. It is at your tail!'],
  ])("announces the chaser's nearest part, and every other danger: %#", (chaser, text) => {
    expect(heard(chaser)).toBe(`${text} Column 6, row 6.`);
  });

  it('stops to show the word, for no hint, when the voice fails', async () => {
    const [speak, onRoundEnd] = [vi.fn(), vi.fn()];
    vi.stubGlobal('speechSynthesis', {
      getVoices: () => [{ lang: 'en-GB', localService: true }],
      speak,
      cancel() {},
    });
    vi.stubGlobal('SpeechSynthesisUtterance', String);
    render(
      <SnakeGame
        words={[{ word: 'sun', clue: 'It is hot.' }]}
        seed={1}
        speak
        stepMode
        onRoundEnd={onRoundEnd}
      />,
    );
    click('start');
    expect([status(), shownWord()]).toEqual(['playing', '']);
    act(() => speak.mock.lastCall![0].onerror({ error: 'synthesis-failed' }));
    expect([status(), shownWord()]).toEqual(['paused', 'sun']);
    click('go');
    expect([status(), shownWord()]).toEqual(['playing', '']);
    await play(spelling('sun'));
    expect(onRoundEnd).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ correct: true, hints: 0 }));
  });

  it('starts every word with the chaser far away', async () => {
    render(<SnakeGame words={['sun', 'pond', 'bee']} seed={1} stepMode />);
    for (let round = 0; round < 3; round++) {
      const word = shownWord();
      click('start');
      expect(news()).toMatch(/Grumpy snake: 8 up\..*Column 4, row 9\./);
      await play(spelling(word));
      click('next');
    }
  });
});

it.each([SnakeGame, FrogGame])('marks the end of a list, and then starts from nothing: %#', async (Game) => {
  render(<Game words={['sun', 'pond']} seed={1} stepMode />);
  const fresh = part('score').textContent;
  for (const label of ['Next word', 'Play again']) {
    const word = shownWord();
    click('start');
    await play(spelling(word));
    expect([part('next').textContent, news().includes('That was the last word!')]).toEqual([
      label,
      label === 'Play again',
    ]);
    click('next');
  }
  expect([status(), part('score').textContent]).toEqual(['ready', fresh]);
});
