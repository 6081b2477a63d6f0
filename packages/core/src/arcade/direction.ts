import { LearnEmError } from '../errors';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Whole squares, with `y` growing downward. */
export type Position = { readonly x: number; readonly y: number };

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** The square next to `from`. Throws for anything that is not a direction. */
export function beside({ x, y }: Position, direction: Direction): Position {
  const index = DIRECTIONS.indexOf(direction);
  if (index < 0) throw new LearnEmError('invalid-move', 'A direction is up, down, left or right.');
  const change = index % 2 ? 1 : -1;
  return index < 2 ? { x, y: y + change } : { x: x + change, y };
}
