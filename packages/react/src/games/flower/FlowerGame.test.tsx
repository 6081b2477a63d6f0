import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { dictionary } from '@learn-em/core/packs';
import { FlowerGame, spanishMessages, useFlowerGame } from '../../index';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
const game = () => document.querySelector<HTMLElement>('[data-game]')!;
const key = (letter: string) => document.querySelector<HTMLButtonElement>(`[data-letter="${letter}"]`)!;
const shown = () =>
  [...document.querySelectorAll('[data-part="cell"]')].map((cell) => cell.textContent || '_').join('');
const petals = () => Number(part('figure').dataset.petals);
const said = () => part('feedback').textContent;
const type = (letters: string) =>
  [...letters].forEach((letter) => fireEvent.keyDown(game(), { key: letter }));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a round', () => {
  test('is won by the picker, reported once, and leaves focus on next', async () => {
    const onRoundEnd = vi.fn();
    render(<FlowerGame word="Café" onRoundEnd={onRoundEnd} />, { wrapper: StrictMode });
    for (const letter of 'czzafe') await userEvent.click(key(letter));
    type('xyz');
    expect([game().dataset.status, shown(), petals()]).toEqual(['won', 'Café', 1]);
    expect(onRoundEnd.mock.calls).toEqual([
      [
        {
          game: 'flower',
          word: 'Café',
          language: 'en',
          correct: true,
          source: 'game',
          mistakes: 1,
          hints: 0,
        },
      ],
    ]);
    expect(key('b').disabled).toBe(true);
    expect(document.activeElement).toBe(part('next'));
  });

  test('is lost by typing, shows the word, and goes on to another', async () => {
    render(<FlowerGame words={['cat', 'act']} autoFocus />);
    await userEvent.keyboard('bdefgh');
    const first = shown();
    expect([game().dataset.status, said()]).toEqual(['lost', `Good try! The word was ${first}.`]);
    await userEvent.keyboard('{Enter}');
    expect([shown(), petals()]).toEqual(['___', 0]);
    await userEvent.keyboard('cat');
    expect([first, shown()].sort()).toEqual(['act', 'cat']);
  });

  test.each([
    ['a', 'Yes! “a” is there 3 times. The word: blank, a, blank, a, blank, a. 6 guesses left.'],
    ['z', 'No “z” in this word.'],
    ['zZ', 'You already tried “z”.'],
    ['7', 'That is not a letter.'],
    ['ж', 'That letter is not in this alphabet.'],
  ])('after %s the flower says why', (letters, text) => {
    render(<FlowerGame word="banana" />);
    type(letters);
    expect(said()?.replace(/ +/g, ' ')).toContain(text);
  });

  test('never has the answer in the page', () => {
    render(<FlowerGame word={{ word: 'zebra', clue: 'A Zebra has stripes', emoji: '🦓' }} />);
    type('ze');
    expect(document.body.innerHTML).not.toMatch(/zebra/i);
    expect(screen.getByText('🦓').getAttribute('aria-hidden')).toBe('true');
  });

  test.each([[[]], [['123', ' ']], [null], [['x'.repeat(61)]]])(
    'on the list %j is a plain message',
    (words) => {
      render(<FlowerGame words={words} />);
      expect(screen.getByRole('alert').textContent).toMatch(/no words|must be|60 characters/);
    },
  );
});

describe('keys', () => {
  test.each([
    { ctrlKey: true },
    { metaKey: true },
    { altKey: true },
    { ctrlKey: true, altKey: true },
    { repeat: true },
    { isComposing: true },
  ])('r with %j is no guess, and is left to the browser', (modifiers) => {
    render(<FlowerGame word="rain" />);
    expect(fireEvent.keyDown(game(), { key: 'r', ...modifiers })).toBe(true);
    expect(shown()).toBe('____');
  });

  test('AltGr, a dead key, an input method and AZERTY each make one guess', () => {
    render(<FlowerGame word="żóńzy" language="pl" />);
    fireEvent.keyDown(game(), { key: 'ń', ctrlKey: true, altKey: true });
    fireEvent.keyDown(game(), { key: 'Dead' });
    fireEvent.keyDown(game(), { key: 'ó' });
    fireEvent.keyDown(game(), { key: 'Process', keyCode: 229 });
    fireEvent(game(), Object.assign(new Event('compositionend', { bubbles: true }), { data: 'ż' }));
    fireEvent.keyDown(game(), { key: 'z', code: 'KeyW' });
    expect([shown(), petals()]).toEqual(['żóńz_', 0]);
  });

  test('Welsh ll can be typed, and a lone letter follows another key, Enter or a pause', () => {
    vi.useFakeTimers();
    render(<FlowerGame word="llanast" language="cy" />);
    type('ll');
    expect(shown()).toBe('ll_____');
    type('na');
    expect(shown()).toBe('llana__');
    type('t');
    fireEvent.keyDown(game(), { key: 'Enter' });
    expect([shown(), petals()]).toEqual(['llana_t', 0]);
    type('l');
    act(() => void vi.runAllTimers());
    expect(key('l').dataset.state).toBe('wrong');
  });

  test('only the focused game reacts, and neither takes focus from the page', async () => {
    render(<input aria-label="Search" />);
    await userEvent.click(screen.getByLabelText('Search'));
    render(<FlowerGame word="ab" />);
    const second = render(<FlowerGame word="ba" />);
    await userEvent.keyboard('a');
    expect(shown()).toBe('____');
    await userEvent.click(second.container.querySelector('[data-part="word"]')!);
    await userEvent.keyboard('a');
    expect(shown()).toBe('___a');
  });

  test('the field submits what it holds, not what its element was given', async () => {
    render(<FlowerGame word="cat" input="field" autoFocus />);
    await userEvent.keyboard('c');
    (part('answer') as HTMLInputElement).value = 'z';
    fireEvent.click(screen.getByRole('button', { name: 'Guess' }));
    await userEvent.keyboard('at{Enter}');
    expect([shown(), petals()]).toEqual(['c__', 0]);
    expect(said()).toContain('One letter at a time.');
    await userEvent.keyboard('a{Enter}t{Enter}');
    expect(part('answer')).toHaveProperty('disabled', true);
  });
});

describe('clues', () => {
  const word = { word: 'rain', sentence: 'The rain made puddles.' };

  test('show from the start, and Enter after a clicked hint does not hint again', async () => {
    render(<FlowerGame word={word} />);
    expect(part('clue').textContent).toBe('The ___ made puddles.');
    await userEvent.click(part('hint'));
    await userEvent.keyboard('{Enter}');
    expect([shown(), petals()]).toEqual(['r___', 1]);
  });

  test('wait behind the hint button on a harder level, which then costs a petal', () => {
    render(<FlowerGame word={word} level="hard" maxWrongGuesses={2} />);
    expect(document.body.textContent).not.toContain('puddles');
    fireEvent.click(part('hint'));
    expect([part('clue').textContent, petals()]).toEqual(['The ___ made puddles.', 0]);
    fireEvent.click(part('hint'));
    fireEvent.click(part('hint'));
    expect([shown(), petals()]).toEqual(['r___', 1]);
    expect(said()).toContain('No hints on your last guess');
  });

  test('arrive for the easy dictionary words after play has begun', async () => {
    const { result } = renderHook(() => useFlowerGame());
    const { word } = result.current;
    expect(result.current.entry).toEqual({ word, level: 'easy' });
    await waitFor(
      () => expect(result.current.entry).toEqual(dictionary.words.find((entry) => entry.word === word)),
      { timeout: 20_000 },
    );
  });
});

describe('state', () => {
  test('an equal list keeps the round, and another list starts afresh', () => {
    const { rerender } = render(<FlowerGame words={[{ word: 'cat' }]} />);
    type('cz');
    rerender(<FlowerGame words={[{ word: 'cat' }]} />);
    expect(shown()).toBe('c__');
    rerender(<FlowerGame words={['crab']} />);
    expect([shown(), petals()]).toEqual(['____', 0]);
  });

  test('controlled moves change only when the owner changes them', () => {
    const onMovesChange = vi.fn();
    const { unmount } = render(<FlowerGame word="ox" moves={[]} onMovesChange={onMovesChange} />);
    type('oz');
    expect(shown()).toBe('__');
    expect(onMovesChange).toHaveBeenLastCalledWith([{ kind: 'guess', letter: 'z' }]);
    unmount();

    const onRoundEnd = vi.fn();
    function Owner() {
      const [moves, setMoves] = useState([]);
      return <FlowerGame word="ox" moves={moves} onMovesChange={setMoves} onRoundEnd={onRoundEnd} />;
    }
    render(<Owner />, { wrapper: StrictMode });
    type('ox');
    fireEvent.click(part('next'));
    expect(shown()).toBe('__');
    type('ox');
    expect(onRoundEnd).toHaveBeenCalledTimes(2);
  });

  test('a saved round resumes without a second report, unless the list has changed', () => {
    let saved;
    const onRoundEnd = vi.fn();
    const open = (words) =>
      render(
        <FlowerGame
          words={words}
          defaultRound={saved}
          onRoundChange={(round) => (saved = round)}
          onRoundEnd={onRoundEnd}
        />,
      );
    const first = open(['on', 'no']);
    type('zno');
    const word = shown();
    first.unmount();
    const second = open(['on', 'no']);
    expect([shown(), petals(), onRoundEnd.mock.calls.length]).toEqual([word, 1, 1]);
    second.unmount();
    open([word]);
    expect([shown(), petals()]).toEqual(['__', 0]);
  });

  test('the hook takes several moves between renders', () => {
    const onRoundEnd = vi.fn();
    const { result } = renderHook(() => useFlowerGame({ words: ['cat'], onRoundEnd }));
    act(() => {
      expect([...'ccat'].map((letter) => result.current.guess(letter).outcome).join()).toBe(
        'correct,repeated,correct,correct',
      );
      result.current.next();
      result.current.hint();
    });
    expect(onRoundEnd).toHaveBeenCalledOnce();
    expect(result.current).toMatchObject({ maskedWord: 'c__', petals: 1, guessedLetters: ['c'] });
    expect(result.current.cells.map(({ text }) => text)).toEqual(['c', '', '']);
  });

  test.each([[7], [undefined]])('hydrates cleanly with seed %s', async (seed) => {
    const errors = vi.spyOn(console, 'error');
    const element = <FlowerGame words={['ox', 'cat', 'frog']} seed={seed} />;
    const host = document.body.appendChild(document.createElement('div'));
    host.innerHTML = renderToString(element);
    const served = shown();
    const root = await act(async () => hydrateRoot(host, element, { onRecoverableError: console.error }));
    expect(served).toBe(seed ? shown() : '');
    expect([game().dataset.status, errors.mock.calls]).toEqual(['playing', []]);
    act(() => root.unmount());
    host.remove();
  });
});

describe('spelling at the end', () => {
  test('covers the word, and the spelling is the one result', async () => {
    const onRoundEnd = vi.fn();
    render(<FlowerGame words={['rain']} spellAtEnd autoFocus onRoundEnd={onRoundEnd} />, {
      wrapper: StrictMode,
    });
    await userEvent.keyboard('rain{Enter}');
    expect(document.body.innerHTML).not.toContain('rain');
    expect(onRoundEnd).not.toHaveBeenCalled();
    await userEvent.keyboard('rian{Enter}rain{Enter}{Enter}r');
    expect(onRoundEnd.mock.calls).toEqual([
      [
        {
          game: 'flower',
          word: 'rain',
          language: 'en',
          correct: false,
          source: 'recall',
          typed: 'rian',
          mistakes: 1,
          hints: 0,
        },
      ],
    ]);
    expect(shown()).toBe('r___');
  });

  test('a word of two letters is not guessed', async () => {
    const onRoundEnd = vi.fn();
    render(<FlowerGame word="of" spellAtEnd autoFocus onRoundEnd={onRoundEnd} />);
    await userEvent.keyboard('z');
    expect([shown(), petals()]).toEqual(['of', 0]);
    await userEvent.keyboard('{Enter}of{Enter}');
    expect(onRoundEnd.mock.calls).toEqual([[expect.objectContaining({ correct: true, source: 'recall' })]]);
    expect(game().dataset.status).toBe('won');
  });
});

describe('options', () => {
  test('messages, class, style and ref reach the root', () => {
    const ref = createRef<HTMLDivElement>();
    render(
      <FlowerGame
        ref={ref}
        word="cat"
        className="mine"
        style={{ margin: 3 }}
        messages={{ ...spanishMessages, hint: undefined }}
      />,
    );
    expect(ref.current).toBe(screen.getByRole('group', { name: 'El juego de la flor' }));
    expect([game().lang, key('a').lang, game().style.margin, part('hint').textContent]).toEqual([
      'es',
      'en',
      '3px',
      'Hint',
    ]);
    expect(game().classList).toContain('mine');
  });

  test("a figure of the caller's own is told about the round", () => {
    render(
      <FlowerGame
        word="cat"
        maxWrongGuesses={3}
        figure={({ petals, maxPetals, status, mood }) => <p>{[petals, maxPetals, status, mood].join()}</p>}
      />,
    );
    type('z');
    expect(part('figure').textContent).toBe('1,3,playing,surprised');
  });

  test.each([1, 4, 6, 9, 12])('the gallows gains a part with each of %i wrong guesses', (limit) => {
    render(<FlowerGame word="z" figure="gallows" maxWrongGuesses={limit} />);
    const parts = () => part('figure').querySelectorAll('path').length;
    for (const letter of 'abcdefghijkl'.slice(0, limit)) {
      const before = parts();
      type(letter);
      expect(parts()).toBeGreaterThan(before);
    }
    // The ground, six parts of frame, six of the person, and a face.
    expect(parts()).toBe(14);
  });

  test('Arabic letters take their joined shapes beside a blank', () => {
    render(<FlowerGame word="سلام" />);
    type('لم');
    expect(shown().replaceAll('\u200d', '+')).toBe('_+ل+_م');
    type('ا');
    expect(shown().replaceAll('\u200d', '+')).toBe('_+لام');
    expect(part('cell').closest('[dir]')).toHaveProperty('dir', 'rtl');
  });
});
