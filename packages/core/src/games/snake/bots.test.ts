import { describe, expect, it } from 'vitest';
import type { Direction } from '../../arcade/direction';
import { beginnerTurn, carefulTurn } from '../../../test/snake-bots';
import { createSnake } from './create';
import type { SnakeState } from './state';
import { SNAKE_TICK_MS, stepSnake } from './step';

const HALF_A_MINUTE = 30_000 / SNAKE_TICK_MS.slow;

function play(
  from: SnakeState,
  bot: (state: SnakeState) => Direction | undefined,
  ticks: number,
): SnakeState {
  let state = from;
  while (state.status === 'playing' && state.tick < ticks)
    state = stepSnake(state, { turn: bot(state) }).state;
  return state;
}

const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

describe('Snake played by bots', () => {
  it.each([
    ['never steers', 100, () => undefined],
    ['misses half its turns', 95, beginnerTurn],
  ])('gives half a minute at the slowest speed to a beginner who %s, in %i games of 100', (_, games, bot) => {
    const caught = seeds(100).filter(
      (seed) => play(createSnake({ seed }), bot, HALF_A_MINUTE).status === 'lost',
    );
    expect(100 - caught.length).toBeGreaterThanOrEqual(games);
  });

  it('can be finished in the spelling form', () => {
    const words = ['rain', 'because', 'ice cream'];
    const ends = seeds(40).map((seed) => play(createSnake({ seed, words }), carefulTurn, 2000).status);
    expect(new Set(ends)).toEqual(new Set(['won']));
  });
});
