import type { Random } from '../../random/random';
import { beside, DIRECTIONS, type Position } from '../../arcade/direction';
import { covers, distance, headOf, isOnBoard } from './board';
import type { SnakeState } from './state';

type Hunger = Pick<SnakeState['opaque'], 'pace' | 'stride' | 'length'>;

/** How the chaser begins each game and each word: short, slow, and asleep for ten ticks. */
export const RESTED: Hunger = { pace: 0.15, stride: -1.5, length: 4 };

const LONGEST = 9;

/**
 * The chaser after the player takes a treasure. Its pace closes on a limit, so it always gains a little and
 * can always be outrun. The limit is lower in the spelling form, where the longest word must stay possible.
 */
export function feed({ pace, stride, length, spelling }: SnakeState['opaque'], isWrong: boolean): Hunger {
  return {
    stride,
    pace: pace + ((spelling ? 0.5 : 1) - pace) * (isWrong ? 0.2 : 0.02),
    length: Math.min(LONGEST, length + (isWrong ? 1 : spelling ? 0 : 0.25)),
  };
}

/** The chaser one square nearer to the player. It goes round treasures, so that it never hides one. */
export function hunt(state: SnakeState, random: Random): readonly Position[] {
  const { chaser, player, treasures } = state;
  // Crossing its own body is the last resort, which keeps it from ever being shut in.
  const cost = (square: Position): number =>
    distance(square, headOf(player)) + (covers(chaser, square) ? 9 : 0);
  const [next] = random
    .shuffled(DIRECTIONS)
    .map((direction) => beside(headOf(chaser), direction))
    .filter((square) => isOnBoard(state, square) && !covers(treasures, square))
    .sort((a, b) => cost(a) - cost(b));
  return next ? [next, ...chaser].slice(0, state.opaque.length) : chaser;
}
