import type { Position } from '../../arcade/direction';
import type { SnakeState } from './state';

export function distance(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function covers(squares: readonly Position[], square: Position): boolean {
  return squares.some((other) => distance(other, square) === 0);
}

export function isOnBoard({ columns, rows }: SnakeState, { x, y }: Position): boolean {
  return x >= 0 && y >= 0 && x < columns && y < rows;
}

export function headOf(snake: readonly Position[]): Position {
  return snake[0] as Position;
}
