import { useEffect, useMemo, useRef, useState } from 'react';
import {
  stepFlower,
  type FlowerEvent,
  type FlowerMove,
  type FlowerOptions,
  type FlowerState,
  type FlowerStep,
  type RoundResult,
  type SavedRound,
} from '@learn-em/core';
import { flowerResult, type Attempts, type PlayableList } from '@learn-em/core/internal';
import { useBrowserLayoutEffect, useIsHydrated } from '../../frame/browser';
import { isEqual } from '../../frame/is-equal';
import type { LoadingOption } from '../../frame/props';
import type { FlowerMessages } from './messages';
import { idOf, loadingSetup, nextRound, replay, startSeries, type Series, type Setup } from './series';

export type UseFlowerGameOptions = FlowerOptions &
  LoadingOption & {
    /** The round's moves, if you hold them yourself. Clear them when you change the word. */
    moves?: readonly FlowerMove[];
    /** Moves already made in the first round. */
    defaultMoves?: readonly FlowerMove[];
    /** Called with each move that counts, and with no moves when the next word comes. */
    onMovesChange?: (moves: FlowerMove[]) => void;
    /** A round from `onRoundChange` to resume. If it is damaged or from another list, a fresh round starts. */
    defaultRound?: SavedRound;
    /** Called with JSON to store whenever the round changes. */
    onRoundChange?: (round: SavedRound) => void;
    /** Called once for each word. */
    onRoundEnd?: (result: RoundResult) => void;
    /** Called when the child asks for the next word. Use it to change `word`. */
    onNext?: () => void;
    /** Replaces any of the text that is shown or announced. */
    messages?: Partial<FlowerMessages>;
  };

export type Rounds = {
  series: Series;
  state: FlowerState;
  play: (move: FlowerMove) => FlowerEvent[];
  /** What a move would do, if it would change a round that then goes on. */
  foresee: (move: FlowerMove) => FlowerStep | undefined;
  /** Calls `onRoundChange` without waiting for a render, which a closing page would never make. */
  save: () => void;
  next: () => void;
  /** What has been written, once the word is covered for spelling. */
  attempts: Attempts | undefined;
  setAttempts: (attempts: Attempts) => void;
};

/** Holds a series of rounds. `listFor` finds the words, so that the player can do without the dictionary. */
export function useRounds(options: UseFlowerGameOptions, listFor: (setup: Setup) => PlayableList): Rounds {
  const { word, words, language, level, maxWrongGuesses, seed } = options;
  const canDraw = useIsHydrated() || seed !== undefined || word !== undefined;
  const setup: Setup = options.loading
    ? loadingSetup(options)
    : { word, words, language, level, maxWrongGuesses, seed, isReady: canDraw };
  const { isReady } = setup;

  function firstSeries(round = 0): Series {
    const first = startSeries(setup, listFor, round, isReady && options.defaultRound);
    return first.moves.length > 0 || !isReady ? first : { ...first, moves: options.defaultMoves ?? [] };
  }

  const [stored, setSeries] = useState(firstSeries);
  let series = stored;
  if (!isEqual(series.setup, setup)) {
    series = series.setup.isReady ? startSeries(setup, listFor, series.round + 1) : firstSeries(series.round);
    setSeries(series);
  }
  const { start, attempts } = series;
  const moves = (isReady && options.moves) || series.moves;
  const state = useMemo(() => replay(start, moves), [start, moves]);

  const isSaved = !!options.onRoundChange && isReady && !series.problem;
  const { setup: seriesSetup, list, spelled } = series;
  const game = useMemo(() => isSaved && idOf({ setup: seriesSetup, list }), [isSaved, seriesSetup, list]);
  const lastSaved = useRef<SavedRound | undefined>(undefined);

  // Moves made before the next render build on one another through this.
  const latest = useRef({ series, state, options, game });
  useBrowserLayoutEffect(() => {
    latest.current = { series: { ...series, moves }, state, options, game };
  });

  // Only a round seen in play is reported, so one that is resumed at its end is not reported twice.
  const inPlay = useRef<FlowerState | undefined>(undefined);
  const actions = useMemo(() => {
    function update(next: Series, nextState: FlowerState): void {
      latest.current = { ...latest.current, series: next, state: nextState };
      setSeries(next);
    }

    function reportEnd(): void {
      const { series, state, options } = latest.current;
      const wasInPlay = inPlay.current === series.start;
      inPlay.current = state.status === 'playing' ? series.start : undefined;
      if (wasInPlay && state.status !== 'playing') options.onRoundEnd?.(flowerResult(state));
    }

    function play(move: FlowerMove): FlowerEvent[] {
      const { series, state: before, options } = latest.current;
      if (series.problem || !series.setup.isReady) return [];
      const { state, events } = stepFlower(before, move);
      if (before.status !== 'playing') return events;
      inPlay.current = series.start;
      const moves = [...series.moves, move];
      update(
        { ...series, moves: state === before ? series.moves : moves, events, tries: series.tries + 1 },
        state,
      );
      if (state !== before) options.onMovesChange?.(moves);
      return events;
    }

    function foresee(move: FlowerMove): FlowerStep | undefined {
      const { series, state } = latest.current;
      if (series.problem || !series.setup.isReady) return undefined;
      const step = stepFlower(state, move);
      return step.state !== state && step.state.status === 'playing' ? step : undefined;
    }

    function save(): void {
      const { series, options, game } = latest.current;
      if (!game) return;
      const { start, moves, spelled, attempts } = series;
      const round: SavedRound = {
        version: 1,
        game,
        word: start.word,
        moves,
        played: start.opaque.played,
        spelled,
        ...(attempts && { attempts }),
      };
      if (!isEqual(round, lastSaved.current)) options.onRoundChange?.(round);
      lastSaved.current = round;
    }

    function next(): void {
      const { series, options } = latest.current;
      if (series.problem || series.setup.isLoading) return;
      reportEnd();
      const following = nextRound(series);
      update(following, following.start);
      options.onMovesChange?.([]);
      options.onNext?.();
    }

    function setAttempts(attempts: Attempts): void {
      update({ ...latest.current.series, attempts, spelled: attempts.length > 0 }, latest.current.state);
    }
    return { reportEnd, play, foresee, save, next, setAttempts };
  }, []);

  useEffect(() => actions.reportEnd(), [actions, state]);
  useEffect(() => actions.save(), [actions, game, start, moves, spelled, attempts]);

  return { series, state, attempts, ...actions };
}
