import { resumeRandom } from '../src/random/random';
import { beside, DIRECTIONS, type Direction, type Position } from '../src/arcade/direction';
import { wantedLetter } from '../src/arcade/spelling';
import { covers, distance, headOf, isOnBoard } from '../src/games/snake/board';
import type { SnakeState } from '../src/games/snake/state';

// Players for the tests, the stories and the benchmark. No game imports them.

function goals({ treasures, opaque: { spelling } }: SnakeState): Position[] {
  return treasures.filter(({ letter }) => !spelling || letter === wantedLetter(spelling));
}

/** The first turn of a shortest path to a wanted treasure that touches none of `walls` or the wrong letters. */
export function pathTurn(state: SnakeState, walls: readonly Position[] = []): Direction | undefined {
  const wanted = goals(state);
  const name = ({ x, y }: Position): number => y * state.columns + x;
  const seen = new Set([...walls, ...state.treasures.filter((square) => !covers(wanted, square))].map(name));
  const queue: [Position, Direction?][] = [[headOf(state.player)]];
  for (const [from, first] of queue) {
    for (const direction of DIRECTIONS) {
      const square = beside(from, direction);
      if (!isOnBoard(state, square) || seen.has(name(square))) continue;
      if (covers(wanted, square)) return first ?? direction;
      seen.add(name(square));
      queue.push([square, first ?? direction]);
    }
  }
  return undefined;
}

/** Heads for the treasure by a way that keeps out of the chaser's reach, and runs off when there is none. */
export function carefulTurn(state: SnakeState): Direction {
  const danger = headOf(state.chaser);
  const reach = state.opaque.stride + 3 * state.opaque.pace >= 1 ? 2 : 1;
  const near = Array.from({ length: 25 }, (_, i) => ({
    x: danger.x + (i % 5) - 2,
    y: danger.y + Math.floor(i / 5) - 2,
  })).filter((square) => isOnBoard(state, square) && distance(square, danger) <= reach);
  const safety = (direction: Direction): number => {
    const square = beside(headOf(state.player), direction);
    return isOnBoard(state, square) && !covers(state.chaser, square) ? distance(square, danger) : -1;
  };
  const away = DIRECTIONS.reduce((best, direction) => (safety(direction) > safety(best) ? direction : best));
  return pathTurn(state, [...state.chaser, ...near]) ?? away;
}

/** Like the careful player, but it misses half its turns, unless the chaser is close enough to startle it. */
export function beginnerTurn(state: SnakeState): Direction | undefined {
  const isStartled = state.chaser.some((square) => distance(square, headOf(state.player)) <= 2);
  const isLooking = resumeRandom(state.opaque.random + state.tick).below(2) === 0;
  return isStartled || isLooking ? carefulTurn(state) : undefined;
}
