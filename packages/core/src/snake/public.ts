export type { Direction, Position } from '../words/direction';
export { wordInPlay, type ArcadeOptions } from '../words/spelling';
export { createSnake } from './create';
export type { SnakeEvent, SnakeMove, SnakeState, SnakeStep } from './state';
export { stepSnake } from './step';
