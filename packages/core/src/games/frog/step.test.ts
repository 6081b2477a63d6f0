import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resumeRandom } from '../../random/random';
import { DIRECTIONS, type Direction } from '../../arcade/direction';
import { wantedLetter, wordInPlay } from '../../arcade/spelling';
import { createFrog } from './create';
import type { Car, FrogState, FrogStep } from './state';
import { stepFrog } from './step';

const near = (a: number, b: number): boolean => Math.abs(a - b) < 1e-9;

/** The first rule that a tick broke. Plain checks, since `expect` is too slow for so many ticks. */
function brokenRule(
  before: FrogState,
  jump: Direction | undefined,
  { state, events }: FrogStep,
): string | undefined {
  const { speed } = before.opaque;
  const x = Math.min(8, Math.max(0, before.frog.x + Number(jump === 'right') - Number(jump === 'left')));
  const row = Math.max(0, before.frog.row + Number(jump === 'up') - Number(jump === 'down'));
  const touches = (car: Car): boolean => car.row === row && car.x < x + 1 && x < car.x + car.length;
  const isHit = before.cars.some(touches) || state.cars.some(touches);
  const isSaved = row === 3 && !events.some(({ kind }) => kind === 'wrong');
  const frog =
    isHit || row === 3 ? { x: 4, row: 0, facing: 'up' } : { x, row, facing: jump ?? before.frog.facing };
  const driven = before.cars
    .map((car) => ({ ...car, x: car.x + (car.row === 1 ? speed : -speed) }))
    .filter((car) => car.x < 9 && car.x + car.length > 0);
  const splotch = state.splotches[before.splotches.length];
  const rules = {
    'the frog jumps one square and faces that way':
      state.frog.x === frog.x && state.frog.row === frog.row && state.frog.facing === frog.facing,
    'a hit costs a life': state.lives === before.lives - Number(isHit),
    'a hit leaves a splotch': isHit ? splotch?.x === x && splotch.row === row : !splotch,
    'splotches stay': before.splotches.every((old, i) => state.splotches[i] === old),
    'the last life ends the game': (state.status === 'lost') === (state.lives === 0),
    'a crossing counts': state.saved === before.saved + Number(isSaved),
    'a crossing speeds the cars slightly':
      state.opaque.speed > speed === isSaved && state.opaque.speed < speed * 1.06,
    'cars drive on at one speed': driven.every((car, i) => near(car.x, state.cars[i]?.x ?? NaN)),
    'cars enter from just outside, and leave': state.cars
      .slice(driven.length)
      .every((car) => car.x === (car.row === 1 ? -car.length : 9)),
    'each lane has its direction': state.cars.every(
      (car) => car.direction === ['right', 'left'][car.row - 1],
    ),
    'cars keep their distance': state.cars.every((a) =>
      state.cars.every((b) => a === b || a.row !== b.row || a.x > b.x || b.x - a.x - a.length > 3.99),
    ),
  };
  return Object.entries(rules).find(([, holds]) => !holds)?.[0];
}

/** Jumps off the upper lane of an empty road. */
function land(state: FrogState, x: number): FrogStep {
  return stepFrog({ ...state, cars: [], frog: { x, row: 2, facing: 'up' } }, { jump: 'up' });
}

function padX(state: FrogState, isRight: boolean): number {
  return state.pads!.find(({ letter }) => (letter === wantedLetter(state.opaque.spelling!)) === isRight)!.x;
}

describe('stepFrog', () => {
  it('keeps every rule over 2,000 seeded games', () => {
    const counts = { saved: 0, hit: 0, wrong: 0, lost: 0, won: 0 } as Record<string, number>;
    for (let seed = 0; seed < 2000; seed++) {
      const random = resumeRandom(seed);
      let state = createFrog({ seed, words: seed % 2 ? ['go', 'añil'] : undefined });
      while (state.status === 'playing' && state.tick < 100) {
        const jump = [...DIRECTIONS, 'up' as const][random.below(5 + (seed % 20))];
        const step = stepFrog(state, { jump });
        const broken = brokenRule(state, jump, step);
        if (broken) expect.fail(`Seed ${seed}, tick ${state.tick}: ${broken}`);
        for (const { kind } of step.events) counts[kind]!++;
        state = step.state;
      }
    }
    expect(Math.min(counts.saved!, counts.hit!, counts.wrong!, counts.lost!, counts.won!)).toBeGreaterThan(
      10,
    );
  });

  it('replays the same game from a seed and its moves, through JSON too', () => {
    const jumps = fc.array(fc.option(fc.constantFrom(...DIRECTIONS), { nil: undefined }), { minLength: 60 });
    fc.assert(
      fc.property(fc.integer(), jumps, (seed, moves) => {
        let a = createFrog({ seed, words: ['rain', 'train'] });
        let b = createFrog({ seed, words: ['rain', 'train'] });
        for (const jump of moves) {
          a = stepFrog(Object.freeze(a), { jump }).state;
          b = stepFrog(JSON.parse(JSON.stringify(b)), { jump }).state;
        }
        expect(b).toStrictEqual(a);
      }),
      { seed: 7, numRuns: 50 },
    );
  });

  it('sends cars of many colours at uneven intervals, and keeps only those in view', () => {
    let state = createFrog({ seed: 1 });
    const entries: number[] = [];
    const colors = new Set<string>();
    for (let i = 0; i < 5000; i++) {
      state = stepFrog(state, {}).state;
      if (state.cars.some(({ x, row }) => row === 2 && x === 9)) entries.push(i);
      state.cars.forEach(({ color }) => colors.add(color));
    }
    expect(new Set(entries.slice(1).map((tick, i) => tick - entries[i]!)).size).toBeGreaterThan(20);
    expect(colors.size).toBe(9);
    expect(state.cars.length).toBeLessThanOrEqual(6);
  });

  it('sends a frog back from a wrong pad with its lives, and reports the word as missed', () => {
    const start = createFrog({ seed: 1, words: ['rain'] });
    const { state, events } = land(start, padX(start, false));
    expect(events).toMatchObject([{ kind: 'wrong' }]);
    expect(state).toMatchObject({ lives: 3, saved: 0, pads: start.pads, frog: { row: 0 } });
    const result = { game: 'frog', word: 'rain', correct: false, source: 'game', mistakes: 1 };
    expect(land(state, padX(state, true)).events.slice(-2)).toMatchObject([{ result }, { kind: 'won' }]);
  });

  it.each([-1, 0, 1])(
    'lands on a pad from %i squares to its side, and moves on to the next word',
    (offset) => {
      const start = createFrog({ seed: 1, words: ['rain', 'snow'] });
      const { state, events } = land(start, padX(start, true) + offset);
      expect(events[2]).toMatchObject({ result: { word: wordInPlay(start)?.entry.word, correct: true } });
      expect(state.status).toBe('playing');
      expect(wordInPlay(state)?.entry.word).not.toBe(wordInPlay(start)?.entry.word);
    },
  );

  it('reports the word when the last frog is lost, and then changes nothing', () => {
    const start = createFrog({ seed: 1, words: ['rain'] });
    const cars: Car[] = [{ x: 3.5, length: 2, row: 1, direction: 'right', color: 'red' }];
    const { state, events } = stepFrog({ ...start, lives: 1, cars }, { jump: 'up' });
    expect(events).toMatchObject([{ kind: 'hit' }, { result: { correct: false } }, { kind: 'lost' }]);
    expect(events[1]).toHaveProperty('result.unfinished', true);
    expect(stepFrog(state, { jump: 'up' })).toEqual({ state, events: [] });
  });
});
