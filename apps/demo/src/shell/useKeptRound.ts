import { useRef, useState } from 'react';
import { browserStore, type StoredKind } from '@learn-em/react';

type KeptRound<Round> = {
  /** The round to start from. The game's `key` must be `resumes`. */
  round: Round | undefined;
  resumes: number;
  isKept: boolean;
  save: (round: Round) => void;
};

/** What a tab does with its round when another tab has stored one. `wait` plays on and stores nothing. */
export type OnClash<Round> = (stored: Round, ours: Round) => 'overwrite' | 'wait' | 'catch-up';

/** One child's round of one game on one list. Mount its component afresh for another child or `name`. */
export function useKeptRound<Round extends object>(
  kind: StoredKind,
  address: { learnerId: string | undefined; name: string },
  onClash: OnClash<Round> = () => 'catch-up',
): KeptRound<Round> {
  const [slot] = useState(() => browserStore.open<Round>(kind, address));
  const [resumed, setResumed] = useState(() => ({ round: slot.read(), resumes: 0 }));
  const [isKept, setKept] = useState(true);
  const lastSeen = useRef(JSON.stringify(resumed.round));

  function save(round: Round): void {
    const stored = slot.read();
    const action =
      stored && JSON.stringify(stored) !== lastSeen.current ? onClash(stored, round) : 'overwrite';
    if (action === 'wait') return;
    if (action === 'overwrite') setKept(slot.change(() => round));
    else setResumed({ round: stored, resumes: resumed.resumes + 1 });
    lastSeen.current = JSON.stringify(slot.read());
  }

  return { ...resumed, isKept, save };
}
