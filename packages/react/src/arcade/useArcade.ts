import { useEffect, useRef, useState } from 'react';
import type { ArcadeOptions, Direction, Problem, RoundResult } from '@learn-em/core';
import type { Spelling } from '@learn-em/core/internal';
import { useIsHydrated } from '../frame/browser';
import { isEqual } from '../frame/is-equal';
import { attempt } from '../frame/problem';
import type { ArcadeEvent, ArcadeGame, ArcadeProps, ArcadeState } from './arcade-game';

/** A game, with what the interface adds to it: waiting, pausing, and the halt after each word. */
export type Play<State> = {
  setup: ArcadeOptions & { isReady: boolean };
  problem?: Problem;
  status: 'ready' | 'paused' | ArcadeState['status'];
  state: State;
  /** The state a tick ago. */
  before: State;
  /** The last events that there were, and a number that changes with each piece of news. */
  events: ArcadeEvent[];
  news: number;
  /** The word on show. It stays after its round, when the state has already moved on to the next. */
  spelling?: Spelling;
  result?: RoundResult;
  hints: number;
  isPeeking?: boolean;
  /** The game that Stop ended, whose score stays up until the next begins. */
  stopped?: State;
};

export type Arcade<State> = {
  play: Play<State>;
  /** Starts, resumes or moves on, whichever comes next. */
  go: () => void;
  pause: () => void;
  peek: () => void;
  stop: () => void;
  /** With no direction, waits for a turn in step mode. */
  steer: (direction?: Direction) => void;
  /** Gives the game after the tick. `play` catches up only when there is news, which keeps most frames light. */
  tick: () => Play<State>;
};

/** Enough for any quick flourish of turns, but not for a backlog that steers long after the child has stopped. */
const MOST_QUEUED = 3;

export function useArcade<State extends ArcadeState, Messages>(
  game: ArcadeGame<State, Messages>,
  { words, language, seed, stepMode, onRoundEnd }: ArcadeProps<Messages>,
): Arcade<State> {
  const isReady = useIsHydrated() || seed !== undefined;
  const setup = { words, language, seed: isReady ? seed : 0, isReady };

  function ready(state: State, problem?: Problem): Play<State> {
    const { spelling } = state.opaque;
    return { setup, problem, status: 'ready', state, before: state, events: [], news: 0, spelling, hints: 0 };
  }

  function first(): Play<State> {
    const { value, problem } = attempt(() => game.create(setup));
    return ready(value ?? game.create({}), problem);
  }

  const [play, setPlay] = useState(first);
  if (!isEqual(play.setup, setup)) setPlay(first());

  // Ticks and key presses that come before the next render build on one another through this.
  const latest = useRef(play);
  const queue = useRef<Direction[]>([]);
  useEffect(() => {
    if (latest.current.setup !== play.setup) latest.current = play;
  });

  function update(next: Play<State>): void {
    if (next.status !== latest.current.status) queue.current = [];
    setPlay((latest.current = next));
  }

  function tick(direction = queue.current.shift()): Play<State> {
    const now = latest.current;
    if (now.status !== 'playing') return now;
    const { state, events } = game.step(now.state, direction, stepMode);
    const [result] = events.flatMap((event) =>
      event.kind === 'round-end' ? { ...event.result, hints: now.hints } : [],
    );
    latest.current = { ...now, state, before: now.state };
    if (stepMode || events.length > 0) {
      update({
        ...latest.current,
        events,
        news: now.news + 1,
        status: result && state.status === 'playing' ? 'won' : state.status,
        spelling: result ? now.spelling : state.opaque.spelling,
        result,
      });
    }
    if (result) onRoundEnd?.(result);
    return latest.current;
  }

  function steer(direction?: Direction): void {
    if (stepMode) tick(direction);
    else if (direction && queue.current.length < MOST_QUEUED) queue.current.push(direction);
  }

  function go(): void {
    const now = latest.current;
    const { status, state } = now;
    if (status === 'won' || status === 'lost') {
      const next = ready(state.status === 'playing' ? state : game.create(setup, state));
      // A new word waits, so that the child has time to read it.
      update({ ...next, status: next.spelling ? 'ready' : 'playing' });
    } else {
      update({ ...now, status: 'playing', events: [], isPeeking: false, stopped: undefined });
    }
  }

  function pause(): void {
    if (latest.current.status === 'playing') update({ ...latest.current, status: 'paused' });
  }

  function peek(): void {
    pause();
    const now = latest.current;
    if (!now.isPeeking) update({ ...now, isPeeking: true, hints: now.hints + 1 });
  }

  function stop(): void {
    const { state } = latest.current;
    update({ ...ready(game.create(setup, state)), stopped: state });
  }

  return { play, go, pause, peek, stop, steer, tick };
}
