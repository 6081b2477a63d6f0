import { resumeRandom, seedRandom } from '../../random/random';
import { deckFor, type ArcadeOptions } from '../../arcade/spelling';
import { dealPads } from './pads';
import type { FrogState } from './state';
import { drive, FIRST_SPEED } from './traffic';

export const NEW_FROG: FrogState['frog'] = { x: 4, row: 0, facing: 'up' };

const LIVES = 3;

/** Long enough for cars to fill the road before the first frog sees it. */
const WARM_UP_TICKS = 150;

/**
 * A new game of Frog Crossing. Pass the game before as `previous` to get different traffic from the same
 * seed, and no word again until the list is used up.
 */
export function createFrog(options: ArcadeOptions = {}, previous?: FrogState): FrogState {
  const random = resumeRandom(previous?.opaque.random ?? seedRandom(options.seed));
  const deck = deckFor(options, previous?.opaque.spelling);
  const dealt = deck && dealPads(deck, random);
  let state: FrogState = {
    status: 'playing',
    tick: 0,
    saved: 0,
    lives: LIVES,
    frog: NEW_FROG,
    splotches: [],
    cars: [],
    ...(dealt && { pads: dealt.pads }),
    opaque: { speed: FIRST_SPEED, waits: [0, 2], ...(dealt && { spelling: dealt.spelling }), random: 0 },
  };
  for (let i = 0; i < WARM_UP_TICKS; i++) state = drive(state, random);
  return { ...state, opaque: { ...state.opaque, random: random.state() } };
}
