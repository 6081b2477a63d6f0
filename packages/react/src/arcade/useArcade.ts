import { useEffect, useRef, useState } from 'react';
import type { Direction } from '@learn-em/core';
import { arcadeId, baseLanguage, readArcadeRound, type ArcadePlace } from '@learn-em/core/internal';
import { useBrowserLayoutEffect, useIsHydrated } from '../frame/browser';
import { isEqual } from '../frame/is-equal';
import { attempt } from '../frame/problem';
import { useSounds } from '../sounds/useSounds';
import { useChime, useOpenAudio } from '../speech/useChime';
import type { ArcadeGame, ArcadeProps, ArcadeState } from './arcade-game';
import { chimeFor } from './chime-for';
import { aimed, atRest, hasEnded, nextPlace, placeOf, type Play } from './play';

export type ArcadeHookProps<Messages> = ArcadeProps<Messages> & {
  /** In an activity, which chooses the words: takes the place of moving on, and is given the points to carry on. */
  onNext?: (points: number) => void;
};

export type Arcade<State> = {
  play: Play<State>;
  /** Starts, resumes or moves on, whichever comes next. It is told whether the word is on show. */
  go: (isShown: boolean) => void;
  pause: () => void;
  peek: () => void;
  stop: () => void;
  /** Goes on with this word from a safe start. The letters found stay found, so none scores twice. */
  tryAgain: () => void;
  /** With no direction, waits for one move in step mode. */
  steer: (direction?: Direction) => void;
  /** Gives the game after the tick. `play` catches up only when there is news, which keeps most frames light. */
  tick: () => Play<State>;
};

/** Enough for any quick flourish of turns, but not for a backlog that steers long after the child has stopped. */
const MOST_QUEUED = 3;

/** A game that is never played. Its word is not shown, and keeps the room of the words to come. */
const LOADING = { words: ['a'], seed: 0, isReady: false };

export function useArcade<State extends ArcadeState, Messages>(
  game: ArcadeGame<State, Messages>,
  props: ArcadeHookProps<Messages>,
): Arcade<State> {
  const { words, language, seed, stepMode, onNext, loading } = props;
  const isReady = (useIsHydrated() || seed !== undefined) && !loading;
  const setup = loading ? LOADING : { words, language, seed: isReady ? seed : 0, isReady };

  function first(mayResume: boolean): Play<State> {
    const { value: fresh, problem } = attempt(() => game.create(setup));
    if (!fresh) return { ...atRest(setup, game.create({})), problem };
    const stored = isReady && mayResume && props.defaultRound;
    const place = readArcadeRound(stored, game.id, fresh.opaque.spelling);
    return atRest(setup, place ? game.resume(fresh, place) : fresh, place);
  }

  const [play, setPlay] = useState(() => first(true));
  // A host's `defaultRound` is out of date once play has begun. An activity gives one for each word.
  if (!isEqual(play.setup, setup)) setPlay(first(!play.setup.isReady || !!onNext));

  // Ticks and key presses that come before the next render build on one another through this.
  const latest = useRef(play);
  const queue = useRef<Direction[]>([]);
  const lastSaved = useRef<ArcadePlace | undefined>(undefined);

  function save(): void {
    const now = latest.current;
    const place = placeOf(game, now);
    if (now.problem || !now.setup.isReady || isEqual(place, lastSaved.current)) return;
    lastSaved.current = place;
    props.onRoundChange?.({ ...place, game: arcadeId(game.id, now.spelling?.list.entries) });
  }

  const { sounds } = useSounds(!loading && baseLanguage(play.spelling?.language ?? '') === 'en');
  useBrowserLayoutEffect(() => {
    if (latest.current.setup !== play.setup) latest.current = play;
    const now = sounds ? aimed(game, latest.current, sounds) : latest.current;
    if (now !== latest.current) setPlay((latest.current = now));
  });

  useEffect(() => {
    // The word that was drawn is worth keeping. An activity draws none, and has not begun until the child moves.
    if (!onNext) save();
  });

  function update(next: Play<State>): void {
    if (next.status !== latest.current.status) queue.current = [];
    setPlay((latest.current = next));
    save();
  }

  const chime = useChime(props.settings);
  useOpenAudio(props.settings);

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
        outcome: result && (result.correct ? 'correct' : result.unfinished ? 'unfinished' : 'missed'),
      });
    }
    const sound = chimeFor(events);
    if (sound) chime(sound);
    if (result) props.onRoundEnd?.(result);
    return latest.current;
  }

  function steer(direction?: Direction): void {
    if (stepMode) tick(direction);
    else if (direction && queue.current.length < MOST_QUEUED) queue.current.push(direction);
  }

  /** Every word gets a new board, so that none starts with the player in danger. */
  function startFrom(place: ArcadePlace): Play<State> {
    const { setup, state } = latest.current;
    const next = atRest(setup, game.resume(game.create(setup, state), place, sounds), place);
    return sounds ? { ...next, isAimed: true } : next;
  }

  function go(isShown: boolean): void {
    const now = latest.current;
    if (!hasEnded(now)) {
      const isSeen = now.isSeen || isShown;
      // Starting on a pictured word changes nothing, yet a tab that is behind must find that out before she plays.
      if (!onNext && now.status === 'ready') lastSaved.current = undefined;
      update({
        ...now,
        status: 'playing',
        events: [],
        news: 0,
        isSeen,
        isPeeking: false,
        stopped: undefined,
      });
    } else if (onNext) {
      onNext(now.status === 'won' ? game.kept(now.state).points : 0);
    } else {
      const next = startFrom(nextPlace(game, now));
      // A new word waits, so that the child has time to read it.
      update({ ...next, status: next.spelling ? 'ready' : 'playing' });
    }
  }

  function pause(): void {
    if (latest.current.status === 'playing') update({ ...latest.current, status: 'paused' });
  }

  function peek(): void {
    pause();
    const now = latest.current;
    if (!now.isPeeking) update({ ...now, isPeeking: true, isSeen: true, hints: now.hints + 1 });
  }

  function tryAgain(): void {
    update(startFrom({ ...placeOf(game, latest.current), ending: undefined, outcome: undefined }));
  }

  function stop(): void {
    const now = latest.current;
    if (onNext) tryAgain();
    else update({ ...startFrom(nextPlace(game, now)), stopped: now.state });
  }

  return { play, go, pause, peek, stop, tryAgain, steer, tick };
}
