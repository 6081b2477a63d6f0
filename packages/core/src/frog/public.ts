export { createFrog } from './create';
export type { FrogEvent, FrogMove, FrogState, FrogStep } from './state';
export { stepFrog } from './step';
