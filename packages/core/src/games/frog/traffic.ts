import type { Random } from '../../random/random';
import type { Car, FrogState } from './state';

/** The width of the view, in sideways jumps. */
export const COLUMNS = 9;

/** Room for a frog, with time to jump in and out again. */
const MIN_GAP = 4;

export const FIRST_SPEED = 0.08;
const TOP_SPEED = 0.3;

/** The traffic one tick later. */
export function drive(state: FrogState, random: Random): FrogState {
  const { speed } = state.opaque;
  const cars: Car[] = state.cars
    .map((car) => ({ ...car, x: car.x + (car.direction === 'right' ? speed : -speed) }))
    .filter(({ x, length }) => x < COLUMNS && x + length > 0);
  const waits = state.opaque.waits.map((wait, lane) => {
    if (wait > speed) return wait - speed;
    const length = random.pick([1.5, 1.5, 2]);
    const color = `hsl(${random.below(9) * 30 + 170} 80% 66%)`;
    cars.push({
      x: lane ? COLUMNS : -length,
      length,
      row: lane + 1,
      direction: lane ? 'left' : 'right',
      color,
    });
    return length + MIN_GAP + random.fraction() * 4;
  });
  return { ...state, cars, opaque: { ...state.opaque, waits } };
}

/** It closes on a limit, so each crossing adds a little and no car ever skips over a frog. */
export function speedAfterCrossing(speed: number): number {
  return speed + (TOP_SPEED - speed) * 0.02;
}

export function isHit({ cars, frog }: FrogState): boolean {
  return cars.some(({ x, length, row }) => row === frog.row && x < frog.x + 1 && x + length > frog.x);
}
