import { resumeRandom, type Random } from '../../random/random';
import { beside } from '../../arcade/direction';
import { chooseLetter, isLastWord, nextSpelling, roundEnd } from '../../arcade/spelling';
import { covers, distance, headOf, isOnBoard } from './board';
import { feed, hunt, RESTED } from './chaser';
import type { SnakeEvent, SnakeMove, SnakeState, SnakeStep, Treasure } from './state';
import { dealLetters, freeSquare } from './treasures';

/** The milliseconds in a tick at each speed. The player moves one square a tick. */
export const SNAKE_TICK_MS = { slow: 500, medium: 320, fast: 200 };

export const POINTS = 10;

/** One wrong letter may be a slip of the steering. More than that is a word to practise. */
const FORGIVEN = 1;

/** Plays one tick. After the end nothing changes. */
export function stepSnake(before: SnakeState, { turn, wait }: SnakeMove = {}): SnakeStep {
  const events: SnakeEvent[] = [];
  if (before.status !== 'playing') return { state: before, events };
  const { opaque } = before;
  const random = resumeRandom(opaque.random);
  const heading = turn ?? opaque.heading;
  const ahead = beside(headOf(before.player), heading);
  const player = wait || !isOnBoard(before, ahead) ? before.player : [ahead, ...before.player.slice(0, -1)];
  const stride = opaque.stride + opaque.pace;
  const isHunting = stride >= 1;
  const chaser = isHunting ? hunt(before, random) : before.chaser;
  let state: SnakeState = {
    ...before,
    tick: before.tick + 1,
    player,
    chaser,
    opaque: { ...opaque, heading, stride: isHunting ? stride - 1 : stride },
  };

  const treasure = state.treasures.find((square) => distance(square, headOf(player)) === 0);
  // Heads that swap squares each land on the other's neck, so any touch covers that case too.
  if (player.some((square) => covers(chaser, square))) {
    if (opaque.spelling) events.push(roundEnd('snake', opaque.spelling, FORGIVEN));
    state = { ...state, status: 'lost' };
  } else if (treasure) {
    state = take(state, treasure, random, events);
  }
  if (state.status !== 'playing') events.push({ kind: state.status });
  return { state: { ...state, opaque: { ...state.opaque, random: random.state() } }, events };
}

function take(state: SnakeState, taken: Treasure, random: Random, events: SnakeEvent[]): SnakeState {
  let { status, score, opaque } = state;
  let spelling = opaque.spelling && chooseLetter(opaque.spelling, taken.letter ?? '', events);
  const isWrong = spelling?.isHelped ?? false;
  let treasures = state.treasures.map((other) =>
    other === taken ? { ...taken, ...freeSquare(state, random) } : other,
  );
  opaque = { ...opaque, ...feed(opaque, isWrong) };
  if (!isWrong) {
    score += POINTS;
    events.push({ kind: 'treasure', points: POINTS });
  }
  if (spelling?.missing.length === 0) {
    events.push(roundEnd('snake', spelling, FORGIVEN));
    if (isLastWord(spelling)) {
      status = 'won';
    } else {
      spelling = nextSpelling(spelling, random);
      opaque = { ...opaque, ...RESTED };
    }
  }
  if (spelling && !isWrong && status === 'playing') treasures = dealLetters(treasures, spelling, random);
  return { ...state, status, score, treasures, opaque: { ...opaque, ...(spelling && { spelling }) } };
}
