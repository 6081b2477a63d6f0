import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as sounds from '../../sounds/lazy';
import { useSounds } from '../../sounds/useSounds';
import type { FigureProps } from '../flower/figure-props';
import { WordTiles, type WordTilesProps } from './WordTiles';

vi.mock('../../sounds/useSounds');
const soundsAre = (state: ReturnType<typeof useSounds>) => vi.mocked(useSounds).mockReturnValue(state);
beforeEach(() => void soundsAre({ sounds, isComing: false }));
afterEach(() => void vi.unstubAllGlobals());

const all = (name: string) => [...document.querySelectorAll<HTMLElement>(`[data-part=${name}]`)];
const part = (name: string) => all(name)[0];
const click = (name: string) => fireEvent.click(part(name));
const texts = (name: string) => all(name).map((one) => one.textContent);
const news = () => part('feedback').textContent;
const lay = (...tiles: string[]) =>
  tiles.forEach((tile) => fireEvent.click(all('tile').find((one) => one.textContent === tile)!));

const CAKE = { word: 'cake', focus: 'c[a]k[e]', sentence: 'We baked a cake.', id: 4 };

function fakeVoice() {
  const queue: SpeechSynthesisUtterance[] = [];
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => [{ lang: 'en-GB', localService: true }],
    speak: (utterance: SpeechSynthesisUtterance) => queue.push(utterance),
    cancel: () => (queue.length = 0),
  });
  vi.stubGlobal('SpeechSynthesisUtterance', function (this: { text: string }, text: string) {
    this.text = text;
  });
  return queue;
}

test('shows the word, covers it, and reports it once when it is built', () => {
  const onRoundEnd = vi.fn();
  render(<WordTiles words={[CAKE]} onRoundEnd={onRoundEnd} />, { wrapper: StrictMode });
  expect([texts('word'), all('tile'), all('speak')]).toEqual([['cake'], [], []]);
  click('cover');
  expect(document.body.innerHTML).not.toContain('cake');
  lay('c', 'ai', 'a-e');
  expect(texts('cell')).toEqual(['c', 'a', '', 'e']);
  lay('k');
  expect([part('game').dataset.status, news()]).toEqual(['won', 'You got there! The word is cake.']);
  expect(onRoundEnd.mock.calls).toEqual([
    [
      {
        game: 'tiles',
        word: 'cake',
        id: 4,
        language: 'en',
        correct: false,
        source: 'game',
        mistakes: 1,
        hints: 0,
      },
    ],
  ]);
  click('next');
  expect([part('game').dataset.status, texts('word')]).toEqual(['playing', ['cake']]);
});

test('names capitals, apostrophes and tiles that sound alike for a screen reader', () => {
  render(<WordTiles words={["I'll wait"]} />);
  click('cover');
  for (const name of ['capital I', 'apostrophe']) fireEvent.click(screen.getByRole('button', { name }));
  expect(news()).toContain('The word: capital I, apostrophe, blank');
  cleanup();
  render(<WordTiles words={[CAKE]} />);
  click('cover');
  expect(news()).toMatch(/We baked a blank.*Tiles:.*ai: a i/);
  expect(news()).toContain('a-e: a with an e further on');
});

test('a typed letter goes to its tile, Enter lays it, and focus stays in the game to the next word', async () => {
  const onRoundEnd = vi.fn();
  render(<WordTiles words={[{ word: 'sun' }]} seed={1} autoFocus onRoundEnd={onRoundEnd} />);
  await userEvent.keyboard('{Enter}{Enter}');
  expect(document.activeElement).toBe(part('tiles'));
  for (const letter of 'sun') {
    for (let presses = 0; presses < 3 && document.activeElement!.textContent !== letter; presses++)
      await userEvent.keyboard(letter);
    await userEvent.keyboard('{Enter}');
  }
  expect(onRoundEnd).toHaveBeenCalledWith(expect.objectContaining({ correct: true }));
  expect(document.activeElement).toBe(part('next'));
  await userEvent.keyboard('{Enter}');
  expect(document.activeElement).toBe(part('cover'));
});

describe('the sounds', () => {
  const game = () => <WordTiles words={['night']} seed={1} />;

  test('are waited for, and then give graphemes', () => {
    soundsAre({ isComing: true });
    const { rerender } = render(game());
    click('cover');
    expect([all('tile'), news()]).toEqual([[], 'Here come the tiles…']);
    soundsAre({ sounds, isComing: false });
    rerender(game());
    expect(texts('tile')).toContain('igh');
  });

  test('that come too late change no tile', () => {
    soundsAre({ isComing: false });
    const { rerender } = render(game());
    click('cover');
    const tiles = texts('tile');
    expect(tiles).toEqual(expect.arrayContaining([...'night']));
    soundsAre({ sounds, isComing: false });
    rerender(game());
    click('hint');
    click('cover');
    expect(texts('tile')).toEqual(tiles);
  });
});

describe('with a voice', () => {
  test('a word with a sentence is only heard, until the voice fails', () => {
    const queue = fakeVoice();
    const onRoundEnd = vi.fn();
    render(<WordTiles words={[CAKE]} onRoundEnd={onRoundEnd} />);
    expect(document.body.innerHTML).not.toContain('cake');
    click('cover');
    expect(queue.map(({ text }) => text)).toEqual(['cake', CAKE.sentence, 'cake']);
    lay('c');
    act(() => queue[0].onerror!({ error: 'synthesis-failed' } as SpeechSynthesisErrorEvent));
    expect([texts('word'), all('speak')]).toEqual([['cake'], []]);
    click('cover');
    lay('a-e', 'k');
    expect(onRoundEnd).toHaveBeenCalledWith(expect.objectContaining({ correct: true, hints: 0 }));
  });

  test('a word with no clue is shown too', () => {
    fakeVoice();
    render(<WordTiles words={['their']} />);
    expect([texts('word'), all('speak').length]).toEqual([['their'], 1]);
  });
});

describe('a saved round', () => {
  test('comes back at each step, with the same tiles though the sounds do not, and is not reported again', () => {
    let text: string | undefined;
    const onRoundEnd = vi.fn();
    const onShow = () => [
      part('game').dataset.status,
      texts('word'),
      all('tile').map((one) => one.outerHTML),
    ];
    function open(): void {
      cleanup();
      const onRoundChange = (round: unknown) => (text = JSON.stringify(round));
      render(
        <WordTiles
          words={['night']}
          defaultRound={text && JSON.parse(text)}
          {...{ onRoundChange, onRoundEnd }}
        />,
      );
    }
    open();
    const cover = () => click('cover');
    for (const step of [cover, () => lay('n', 't'), () => click('hint'), cover, () => lay('igh', 't')]) {
      step();
      const before = onShow();
      soundsAre({ isComing: false });
      open();
      expect(onShow()).toEqual(before);
    }
    expect(onRoundEnd.mock.calls).toEqual([[expect.objectContaining({ mistakes: 1, hints: 1 })]]);
  });

  test('keeps the word that was drawn, through words that arrive late', () => {
    const words = [...'abcdefghij'].map((letter) => `${letter}at`);
    const onRoundChange = vi.fn();
    render(<WordTiles {...{ words, onRoundChange }} />).unmount();
    const [[defaultRound]] = onRoundChange.mock.calls;
    const { rerender } = render(<WordTiles loading {...{ defaultRound }} />);
    rerender(<WordTiles {...{ words, defaultRound }} />);
    expect(texts('word')).toEqual([defaultRound.word]);
  });

  test('may be held by the host, which can take a move back', () => {
    function Undoable() {
      const [rounds, setRounds] = useState<NonNullable<WordTilesProps['round']>[]>([]);
      return (
        <>
          <WordTiles
            words={[CAKE]}
            round={rounds[0]}
            onRoundChange={(round) => setRounds([round, ...rounds])}
          />
          <button data-part="undo" onClick={() => setRounds(rounds.slice(1))} />
        </>
      );
    }
    render(<Undoable />);
    click('cover');
    lay('c', 'a-e');
    click('undo');
    expect(texts('cell')).toEqual(['c', '', '', '']);
  });
});

test("a host's figure takes the caterpillar's place, and is told the tiles laid", () => {
  const figure = ({ petals, maxPetals, status, mood }: FigureProps) =>
    `${petals}/${maxPetals} ${status} ${mood}`;
  const { rerender } = render(<WordTiles loading figure={figure} />);
  const told = texts('figure');
  rerender(<WordTiles words={[CAKE]} figure={figure} />);
  click('cover');
  for (const tile of ['c', 'k', 'a-e', 'k']) {
    lay(tile);
    told.push(...texts('figure'));
  }
  expect(told).toEqual([
    '0/1 playing calm',
    '1/3 playing pleased',
    '1/3 playing surprised',
    '2/3 playing pleased',
    '3/3 won calm',
  ]);
});

test('an equal list changes nothing, another starts afresh, and an empty one says so', () => {
  const { rerender } = render(<WordTiles words={['sun']} />);
  click('cover');
  lay('s');
  rerender(<WordTiles words={['sun']} />);
  expect(texts('cell')).toEqual(['s', '', '']);
  rerender(<WordTiles words={['sun', 'sun ']} language="en-US" />);
  expect(texts('word')).toEqual(['sun']);
  rerender(<WordTiles words={[]} />);
  expect(screen.getByRole('alert').textContent).toBe('This list has no words to play.');
});

test.each([undefined, 1])('hydrates with a seed of %s', (seed) => {
  const game = <WordTiles words={['sun', 'rain', 'snow']} seed={seed} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(game);
  const onRecoverableError = vi.fn();
  let root: ReturnType<typeof hydrateRoot>;
  act(() => void (root = hydrateRoot(container, game, { onRecoverableError })));
  expect([onRecoverableError.mock.calls, part('game').dataset.status]).toEqual([[], 'playing']);
  act(() => root.unmount());
  container.remove();
});
