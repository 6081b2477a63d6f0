import { resumeRandom, type Random } from '../../random/random';
import { beside, type Direction } from '../../arcade/direction';
import { chooseLetter, isLastWord, roundEnd } from '../../arcade/spelling';
import { NEW_FROG } from './create';
import { dealPads } from './pads';
import type { FrogEvent, FrogMove, FrogState, FrogStep } from './state';
import { COLUMNS, drive, isHit, speedAfterCrossing } from './traffic';

/** The milliseconds in a tick at each speed. */
export const FROG_TICK_MS = { slow: 80, medium: 50, fast: 32 };

const FAR_SIDE = 3;

/** Plays one tick, within which a jump lands. After the end nothing changes. */
export function stepFrog(before: FrogState, { jump }: FrogMove = {}): FrogStep {
  const events: FrogEvent[] = [];
  if (before.status !== 'playing') return { state: before, events };
  const random = resumeRandom(before.opaque.random);
  const landed = { ...before, tick: before.tick + 1, frog: jump ? leap(before.frog, jump) : before.frog };
  let state = drive(landed, random);
  if (isHit(landed) || isHit(state)) state = loseFrog(state, events);
  else if (state.frog.row === FAR_SIDE) state = arrive(state, random, events);
  if (state.status !== 'playing') events.push({ kind: state.status });
  return { state: { ...state, opaque: { ...state.opaque, random: random.state() } }, events };
}

/** A jump off the sides or the bottom only turns the frog. */
function leap(frog: FrogState['frog'], facing: Direction): FrogState['frog'] {
  const { x, y } = beside({ x: frog.x, y: -frog.row }, facing);
  return x < 0 || x >= COLUMNS || y > 0 ? { ...frog, facing } : { x, row: Math.abs(y), facing };
}

function loseFrog(state: FrogState, events: FrogEvent[]): FrogState {
  const { x, row } = state.frog;
  const { spelling } = state.opaque;
  const lives = state.lives - 1;
  events.push({ kind: 'hit' });
  if (lives === 0 && spelling) events.push(roundEnd('frog', spelling, 0));
  const status = lives > 0 ? 'playing' : 'lost';
  return { ...state, status, lives, frog: NEW_FROG, splotches: [...state.splotches, { x, row }] };
}

/** A wrong pad costs no life: the frog comes back to try again, with the right pad pointed out. */
function arrive(state: FrogState, random: Random, events: FrogEvent[]): FrogState {
  const { x } = state.frog;
  let { status, saved, pads } = state;
  let { speed, spelling } = state.opaque;
  spelling &&= chooseLetter(spelling, pads?.find((pad) => Math.abs(pad.x - x) <= 1)?.letter ?? '', events);
  if (!spelling?.isHelped) {
    saved++;
    speed = speedAfterCrossing(speed);
    events.push({ kind: 'saved' });
    if (spelling) {
      events.push(roundEnd('frog', spelling, 0));
      if (isLastWord(spelling)) status = 'won';
      else ({ spelling, pads } = dealPads(spelling, random));
    }
  }
  const opaque = { ...state.opaque, speed, ...(spelling && { spelling }) };
  return { ...state, status, saved, frog: NEW_FROG, ...(pads && { pads }), opaque };
}
