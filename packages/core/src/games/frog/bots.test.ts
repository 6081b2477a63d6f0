import { describe, expect, it } from 'vitest';
import { carefulJump } from '../../../test/frog-bots';
import { createFrog } from './create';
import type { FrogState } from './state';
import { FROG_TICK_MS, stepFrog } from './step';

/** Plays with a bot that can act only once in every `delay` ticks. */
function play(from: FrogState, delay: (state: FrogState) => number, ticks: number): FrogState {
  let state = from;
  while (state.status === 'playing' && state.tick < ticks) {
    const wait = delay(state);
    const jump = carefulJump(state, wait);
    for (let i = 0; i < wait; i++) state = stepFrog(state, i ? {} : { jump }).state;
  }
  return state;
}

const seeds = Array.from({ length: 100 }, (_, seed) => seed);

describe('Frog Crossing played by a bot', () => {
  it('gives half a minute and some crossings at the slowest speed to a beginner who jumps once a second', () => {
    let saved = 0;
    for (const seed of seeds) {
      const state = play(
        createFrog({ seed }),
        () => Math.ceil(1000 / FROG_TICK_MS.slow),
        30_000 / FROG_TICK_MS.slow,
      );
      expect(state.status).toBe('playing');
      expect(state.saved).toBeGreaterThan(0);
      saved += state.saved;
    }
    expect(saved / seeds.length).toBeGreaterThan(3);
  });

  it('can be finished in the spelling form, a turn at a time, without losing a frog', () => {
    for (const seed of seeds) {
      const state = play(
        createFrog({ seed, words: ['rain', 'because', 'ice cream'] }),
        ({ opaque }) => Math.ceil(1 / opaque.speed),
        3000,
      );
      expect(state).toMatchObject({ status: 'won', saved: 3, lives: 3 });
    }
  });
});
