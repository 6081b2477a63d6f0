import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FlowerGame, type FlowerGameProps } from '../../index';

const find = (selector: string) => document.querySelector<HTMLElement>(selector)!;
const keyState = (letter: string) => find(`[data-letter="${letter}"]`).dataset.state;
const shown = () =>
  [...document.querySelectorAll('[data-part="cell"]')].map((cell) => cell.textContent || '_').join('');
const petals = () => find('[data-part="figure"]').dataset.petals;
const press = (key: string) => fireEvent.keyDown(find('[data-game]'), { key });
const paint = () => act(() => void vi.advanceTimersByTime(50));

/** A game, and a log of the letters in each call to its host. */
function play(props: FlowerGameProps = {}) {
  const calls: string[] = [];
  const letters = (moves: readonly object[]) => moves.map((move) => Object.values(move)[1]).join('');
  const view = render(
    <FlowerGame
      words={['cat']}
      onMovesChange={(moves) => calls.push(`moves ${letters(moves)}`)}
      onRoundChange={({ moves }) => moves.length > 0 && calls.push(`round ${letters(moves)}`)}
      onRoundEnd={() => calls.push('end')}
      {...props}
    />,
    { wrapper: StrictMode },
  );
  return { calls, ...view };
}

beforeEach(() => {
  vi.useFakeTimers();
  // Only a browser can make a child's own event.
  vi.stubGlobal('event', { isTrusted: true, type: 'keydown' });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the key and the word show a guess at once, and the flower and the host follow the frame', () => {
  const { calls } = play();
  press('a');
  expect([keyState('a'), shown(), calls]).toEqual(['correct', '_a_', []]);
  paint();
  press('z');
  expect([keyState('z'), petals()]).toEqual(['wrong', '0']);
  paint();
  expect([keyState('a'), keyState('z'), shown(), petals()]).toEqual(['correct', 'wrong', '_a_', '1']);
  expect(calls).toEqual(['moves a', 'round a', 'moves az', 'round az']);
});

test('guesses within one frame keep their order, and the last of a round does not wait', () => {
  const { calls } = play();
  [...'ccat'].forEach(press);
  expect(find('[data-game]').dataset.status).toBe('won');
  paint();
  expect(calls).toEqual(['moves c', 'round c', 'moves ca', 'round ca', 'moves cat', 'end', 'round cat']);
});

test.each(['pagehide', 'visibilitychange', 'unmount'])('a guess is handed over on %s', (going) => {
  const { calls, unmount } = play();
  press('a');
  if (going === 'unmount') unmount();
  else fireEvent(window, new Event(going));
  expect(calls).toEqual(['moves a', 'round a']);
  paint();
  expect(calls).toHaveLength(2);
});

test('a guess that is waiting never lands on the next word', () => {
  const { rerender } = render(<FlowerGame word="cat" />);
  press('a');
  rerender(<FlowerGame word="ant" />);
  paint();
  expect([shown(), keyState('a')]).toEqual(['___', 'unused']);
});

test('a host that holds the moves is asked before anything shows', () => {
  const { calls } = play({ moves: [] });
  press('a');
  expect([keyState('a'), shown(), calls]).toEqual(['unused', '___', ['moves a']]);
});
