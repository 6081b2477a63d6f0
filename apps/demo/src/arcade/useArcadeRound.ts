import { useRef, useState } from 'react';
import { browserStore, type SavedArcadeRound } from '@learn-em/react';

type KeptRound = {
  /** The round to start from. The game's `key` must be `resumes`. */
  round: SavedArcadeRound | undefined;
  resumes: number;
  isKept: boolean;
  save: (round: SavedArcadeRound) => void;
};

/** One child's round of one game on one list. If another tab has played since, this one catches up with it. */
export function useArcadeRound(learnerId: string | undefined, name: string): KeptRound {
  const [slot] = useState(() => browserStore.open<SavedArcadeRound>('arcade-round', { learnerId, name }));
  const [resumed, setResumed] = useState(() => ({ round: slot.read(), resumes: 0 }));
  const [isKept, setKept] = useState(true);
  const lastSeen = useRef(JSON.stringify(resumed.round));

  function save(round: SavedArcadeRound): void {
    const stored = slot.read();
    if (stored && JSON.stringify(stored) !== lastSeen.current)
      setResumed({ round: stored, resumes: resumed.resumes + 1 });
    else setKept(slot.change(() => round));
    lastSeen.current = JSON.stringify(slot.read());
  }

  return { ...resumed, isKept, save };
}
