import { useMemo, useState } from 'react';
import type { Level } from '@learn-em/core';
import { hasClue } from '../../word/Clue';
import type { DescribedRounds } from './useDictionaryRounds';

export type ClueState = {
  /** Whether any word may have a clue, so that room is kept for one. */
  needsRoom: boolean;
  isShown: boolean;
  /** Whether it has just appeared, and so should be announced. */
  isNew: boolean;
  /** Shows it, while it waits behind the hint button. */
  show: (() => void) | undefined;
};

/** A clue shows from the start, except on the harder levels, where the first press of the hint button shows it. */
export function useClue(
  { run, state, entry, awaitsClue }: DescribedRounds,
  level: Level | undefined,
): ClueState {
  const [asked, setAsked] = useState({ round: -1, turn: -1 });
  const listHasClues = useMemo(() => run.list.entries.some(hasClue), [run.list]);
  const wasAsked = asked.round === run.round;
  const isHarder = level === 'medium' || level === 'hard';
  const isShown = !isHarder || wasAsked || state.status !== 'playing' || state.opaque.hints > 0;
  const canShow = !isShown && (hasClue(entry) || awaitsClue);
  return {
    needsRoom: listHasClues || hasClue(entry) || !(run.setup.words ?? run.setup.word),
    isShown,
    isNew: isShown && (run.events.length === 0 || (wasAsked && asked.turn === run.turn)),
    show: canShow ? () => setAsked({ round: run.round, turn: run.turn }) : undefined,
  };
}
