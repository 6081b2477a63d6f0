import type { Direction } from '../../arcade/direction';
import type { FrogState, FrogStep } from './state';
import { stepFrog } from './step';

/** One move of step mode: a jump or a wait, then the ticks that move the cars a square, unless something happens. */
export function hopInStepMode(state: FrogState, jump?: Direction): FrogStep {
  let step = stepFrog(state, { jump });
  for (let i = 1; i * state.opaque.speed < 1 && step.events.length === 0; i++) step = stepFrog(step.state);
  return step;
}
