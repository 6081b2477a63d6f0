import { cleanup, render } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import * as sounds from '@learn-em/core/sounds';
import { spelling } from '../../test/arcade-listener';
import { click, news, play, status } from '../../test/arcade-page';
import { FrogGame, type FrogGameProps } from '../games/frog/FrogGame';
import { SnakeGame } from '../games/snake/SnakeGame';
import { useSounds } from '../sounds/useSounds';
import frozen from './fixtures/saved-round-v1-gap.json';

vi.mock('../sounds/useSounds');
const soundsArrive = () =>
  vi
    .mocked(useSounds)
    .mockImplementation((isWanted = true) => ({ sounds: isWanted ? sounds : undefined, isComing: false }));
beforeEach(() => void vi.mocked(useSounds).mockReturnValue({ isComing: true }));

const texts = (name: string) =>
  [...document.querySelectorAll(`[data-part=${name}]`)].map((one) => one.textContent);
const asked = () => ({
  word: texts('cell')
    .map((text) => text || '_')
    .join(''),
  pads: texts('pad'),
});
const AT_PP = { word: 'ho_ing', pads: expect.arrayContaining(['p', 'pp']) };

const frog = (props?: FrogGameProps) => (
  <FrogGame words={[{ word: 'hopping', clue: 'Like a rabbit' }]} seed={1} stepMode {...props} />
);

test('a word that waits for Start is aimed at its tricky part when the sounds arrive', () => {
  const { rerender } = render(frog());
  soundsArrive();
  rerender(frog());
  expect(asked()).toEqual(AT_PP);
  click('start');
  expect(news()).toMatch(/h, o, blank, i, n, g.*p p, pp:/);
});

test.each(['playing', 'paused', 'reloaded'])('a word that is %s stays as it was', (when) => {
  const onRoundChange = vi.fn();
  const { rerender } = render(frog({ onRoundChange }));
  click('start');
  if (when === 'paused') click('pause');
  const before = asked();
  soundsArrive();
  if (when === 'reloaded') {
    cleanup();
    render(frog({ defaultRound: onRoundChange.mock.lastCall![0] }));
  } else rerender(frog());
  expect(asked()).toEqual(before);
  expect(before.word).not.toBe(AT_PP.word);
});

test('a gap of two letters is saved, and resumes with no sounds', () => {
  soundsArrive();
  const onRoundChange = vi.fn();
  render(frog({ onRoundChange })).unmount();
  vi.mocked(useSounds).mockReturnValue({ isComing: false });
  for (const defaultRound of [onRoundChange.mock.lastCall![0], frozen]) {
    const { unmount } = render(frog({ defaultRound }));
    expect(asked()).toEqual(AT_PP);
    unmount();
  }
});

test("Snake's wrong letters are a child's, on every word", async () => {
  soundsArrive();
  render(<SnakeGame words={['phone']} seed={1} stepMode />);
  expect(texts('treasure')).toContain('f');
  click('start');
  await play(spelling('phone'));
  expect(status()).toBe('won');
  click('next');
  expect(status()).toBe('ready');
  expect(texts('treasure')).toContain('f');
});

test.each([
  ['loading', { loading: true }],
  ['classic', {}],
  ['Spanish', { words: ['sol'], language: 'es' }],
])('a %s game fetches no sounds', (_, props) => {
  vi.mocked(useSounds).mockClear();
  render(<SnakeGame {...props} />);
  expect(new Set(vi.mocked(useSounds).mock.calls.flat())).toEqual(new Set([false]));
});
