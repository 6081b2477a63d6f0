import { useMemo, useState } from 'react';
import type { Level } from '@learn-em/core';
import { hasClueCard } from '../../word/Clue';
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
  { series, state, entry, awaitsClue }: DescribedRounds,
  level: Level | undefined,
): ClueState {
  const [asked, setAsked] = useState({ round: -1, tries: -1 });
  const listHasClues = useMemo(() => series.list.entries.some(hasClueCard), [series.list]);
  const wasAsked = asked.round === series.round;
  const isHarder = level === 'medium' || level === 'hard';
  const isShown = !isHarder || wasAsked || state.status !== 'playing' || state.opaque.hints > 0;
  const canShow = !isShown && (hasClueCard(entry) || awaitsClue);
  return {
    needsRoom:
      !!series.setup.isLoading ||
      listHasClues ||
      hasClueCard(entry) ||
      !(series.setup.words ?? series.setup.word),
    isShown,
    isNew: isShown && (series.events.length === 0 || (wasAsked && asked.tries === series.tries)),
    show: canShow ? () => setAsked({ round: series.round, tries: series.tries }) : undefined,
  };
}
