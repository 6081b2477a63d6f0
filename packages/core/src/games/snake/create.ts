import { resumeRandom, seedRandom } from '../../random/random';
import type { Position } from '../../arcade/direction';
import { deckFor, nextSpelling, type ArcadeOptions } from '../../arcade/spelling';
import { RESTED } from './chaser';
import type { SnakeState } from './state';
import { dealLetters, freeSquare } from './treasures';

const TREASURES = 4;

/**
 * No treasure starts in the middle, where the card that starts play would hide it, or in the player's row, so that
 * a child who is slow to steer takes no wrong letter.
 */
const EMPTY_ROWS = [3, 4, 5, 8];

/**
 * A new game of Snake. Pass the game before as `previous` to get a different board from the same seed, and no
 * word again until the list is used up.
 */
export function createSnake(options: ArcadeOptions = {}, previous?: SnakeState): SnakeState {
  const random = resumeRandom(previous?.opaque.random ?? seedRandom(options.seed));
  const deck = deckFor(options, previous?.opaque.spelling);
  const spelling = deck && nextSpelling(deck, random);
  const lyingOn = (y: number): Position[] => [3, 2, 1, 0].map((x) => ({ x, y }));
  const treasures: Position[] = [];
  const state: SnakeState = {
    status: 'playing',
    tick: 0,
    score: 0,
    columns: 12,
    rows: 9,
    player: lyingOn(8),
    chaser: lyingOn(0),
    treasures,
    opaque: { ...RESTED, ...(spelling && { spelling }), heading: 'right', random: 0 },
  };
  while (treasures.length < TREASURES) treasures.push(freeSquare(state, random, EMPTY_ROWS) as Position);
  return {
    ...state,
    treasures: spelling ? dealLetters(treasures, spelling, random) : treasures,
    opaque: { ...state.opaque, random: random.state() },
  };
}
