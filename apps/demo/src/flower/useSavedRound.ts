import { useRef, useState } from 'react';
import { furtherRound, type SavedRound } from '@learn-em/core';
import { browserStore } from '@learn-em/react';

type SavedRounds = {
  /** The round to start from. The game's `key` must be `resumes`. */
  round: SavedRound | undefined;
  resumes: number;
  isKept: boolean;
  save: (round: SavedRound) => void;
};

/** One child's round on one list. A tab that is behind another overwrites nothing, and catches up at its next word. */
export function useSavedRound(learnerId: string | undefined, name: string): SavedRounds {
  const [slot] = useState(() => browserStore.open<SavedRound>('round', { learnerId, name }));
  const [resumed, setResumed] = useState(() => ({ round: slot.read(), resumes: 0 }));
  const [isKept, setKept] = useState(true);
  // Only another tab's round is compared with ours: our own starts again from one word when the list is used up.
  const ours = useRef(JSON.stringify(resumed.round));

  function save(round: SavedRound): void {
    const stored = slot.read();
    const further = stored && JSON.stringify(stored) !== ours.current ? furtherRound(stored, round) : round;
    if (further === round) {
      const isSaved = slot.change(() => round);
      if (isSaved) ours.current = JSON.stringify(round);
      setKept(isSaved);
    } else if (round.moves.length === 0 && !round.attempts) {
      ours.current = JSON.stringify(further);
      setResumed({ round: further, resumes: resumed.resumes + 1 });
    }
  }

  return { ...resumed, isKept, save };
}
