import { useEffect, useMemo, useRef, useState } from 'react';
import {
  stepFlower,
  type FlowerEvent,
  type FlowerMove,
  type FlowerOptions,
  type FlowerState,
  type RoundResult,
  type SavedRound,
} from '@learn-em/core';
import { flowerResult, type PlayableList } from '@learn-em/core/internal';
import { useBrowserLayoutEffect, useIsHydrated } from '../../frame/browser';
import { isEqual } from '../../frame/is-equal';
import { idOf, nextRound, replay, startRun, type Run, type Setup } from './run';

export type UseFlowerGameOptions = FlowerOptions & {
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
};

export type Rounds = {
  run: Run;
  state: FlowerState;
  play: (move: FlowerMove) => FlowerEvent[];
  next: () => void;
  markSpelled: () => void;
};

/** Holds a run of rounds. `listFor` finds the words, so that the player can do without the dictionary. */
export function useRounds(options: UseFlowerGameOptions, listFor: (setup: Setup) => PlayableList): Rounds {
  const { word, words, language, level, maxWrongGuesses, seed } = options;
  const isReady = useIsHydrated() || seed !== undefined || word !== undefined;
  const setup = { word, words, language, level, maxWrongGuesses, seed, isReady };

  function firstRun(): Run {
    const first = startRun(setup, listFor, 0, isReady && options.defaultRound);
    return first.moves.length > 0 || !isReady ? first : { ...first, moves: options.defaultMoves ?? [] };
  }

  const [stored, setRun] = useState(firstRun);
  let run = stored;
  if (!isEqual(run.setup, setup)) {
    run = run.setup.isReady ? startRun(setup, listFor, run.round + 1) : firstRun();
    setRun(run);
  }
  const { start, spelled } = run;
  const moves = (isReady && options.moves) || run.moves;
  const state = useMemo(() => replay(start, moves), [start, moves]);

  // Moves made before the next render build on one another through this.
  const latest = useRef({ run, state, options });
  useBrowserLayoutEffect(() => {
    latest.current = { run: { ...run, moves }, state, options };
  });

  // Only a round seen in play is reported, so one that is resumed at its end is not reported twice.
  const inPlay = useRef<FlowerState | undefined>(undefined);
  const actions = useMemo(() => {
    function update(next: Run, nextState: FlowerState): void {
      latest.current = { ...latest.current, run: next, state: nextState };
      setRun(next);
    }

    function reportEnd(): void {
      const { run, state, options } = latest.current;
      const wasInPlay = inPlay.current === run.start;
      inPlay.current = state.status === 'playing' ? run.start : undefined;
      if (wasInPlay && state.status !== 'playing') options.onRoundEnd?.(flowerResult(state));
    }

    function play(move: FlowerMove): FlowerEvent[] {
      const { run, state: before, options } = latest.current;
      if (run.problem || !run.setup.isReady) return [];
      const { state, events } = stepFlower(before, move);
      if (before.status !== 'playing') return events;
      inPlay.current = run.start;
      const moves = [...run.moves, move];
      update({ ...run, moves: state === before ? run.moves : moves, events, turn: run.turn + 1 }, state);
      if (state !== before) options.onMovesChange?.(moves);
      return events;
    }

    function next(): void {
      const { run, options } = latest.current;
      if (run.problem) return;
      reportEnd();
      const following = nextRound(run);
      update(following, following.start);
      options.onMovesChange?.([]);
      options.onNext?.();
    }

    const markSpelled = (): void => update({ ...latest.current.run, spelled: true }, latest.current.state);
    return { reportEnd, play, next, markSpelled };
  }, []);

  useEffect(() => actions.reportEnd(), [actions, state]);

  const isSaved = !!options.onRoundChange && isReady && !run.problem;
  const { setup: runSetup, list } = run;
  const game = useMemo(() => isSaved && idOf({ setup: runSetup, list }), [isSaved, runSetup, list]);
  const lastSaved = useRef<SavedRound | undefined>(undefined);
  useEffect(() => {
    if (!game) return;
    const round: SavedRound = {
      version: 1,
      game,
      word: start.word,
      moves,
      played: start.opaque.played,
      spelled,
    };
    if (!isEqual(round, lastSaved.current)) latest.current.options.onRoundChange?.(round);
    lastSaved.current = round;
  }, [game, start, moves, spelled]);

  return { run, state, ...actions };
}
