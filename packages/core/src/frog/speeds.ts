import type { FrogState } from './state';

/** The milliseconds in a tick at each speed. */
export const FROG_TICK_MS = { slow: 80, medium: 50, fast: 32 };

/** The ticks in one turn of step mode: about as many as move the cars one square. */
export function ticksInTurn({ opaque }: FrogState): number {
  return Math.round(1 / opaque.speed);
}
