import type { Direction } from '../src/arcade/direction';
import { wantedLetter } from '../src/arcade/spelling';
import type { FrogState } from '../src/games/frog/state';
import { stepFrog } from '../src/games/frog/step';

// Players for the tests, the stories and the benchmark. No game imports them.

function survives(from: FrogState, jump: Direction | undefined, ticks: number): boolean {
  let { state } = stepFrog(from, { jump });
  for (let i = 1; i < ticks; i++) state = stepFrog(state).state;
  return state.lives === from.lives;
}

/**
 * Lines up with the right pad, then jumps when the road stays clear until its next chance, `ticks` from now.
 * It hops back if a car is coming.
 */
export function carefulJump(state: FrogState, ticks: number): Direction | undefined {
  const { frog, pads, opaque } = state;
  const goal =
    pads?.find(({ letter }) => opaque.spelling && letter === wantedLetter(opaque.spelling))?.x ?? frog.x;
  if (frog.row === 0 && frog.x !== goal) return frog.x < goal ? 'right' : 'left';
  const choices = ['up', undefined, 'down'] as const;
  return choices.find((jump) => survives(state, jump, ticks));
}
