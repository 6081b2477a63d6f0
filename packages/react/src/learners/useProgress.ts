import { useEffect, useReducer, useState } from 'react';
import { mergeProgress, recordAttempt, type Progress, type RoundResult } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { keepProgress, type KeepingStatus, type ProgressKeeper } from '../store/progress-keeper';
import { progressKey, type ProgressStorage } from '../store/storage';
import { now } from './today';

/** Runs `catchUp` now, when another tab writes to storage, and when the child comes back to this one. */
export function watchStorage(catchUp: () => void): () => void {
  const events = ['storage', 'focus', 'pageshow'];
  for (const name of events) addEventListener(name, catchUp);
  catchUp();
  return () => events.forEach((name) => removeEventListener(name, catchUp));
}

export type UseProgressResult = {
  progress: Progress;
  /** `memory` when there is nowhere to store it, and `failed` when storage is blocked, full or unreadable. */
  status: KeepingStatus;
  /** Records any game's result, at this moment. Pass it as `onRoundEnd`. */
  record: (result: RoundResult) => void;
  /** Adds other progress to this. Pass it as `onProgressChange`. */
  merge: (progress: Progress) => void;
};

/** One learner's progress, kept in `storage` if there is one. Another id starts afresh; another object does not. */
export function useProgress(storage: ProgressStorage | undefined, learnerId: string): UseProgressResult {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const id = `${!storage} ${learnerId}`;
  const open = (): ProgressKeeper => keepProgress(storage, progressKey(learnerId), () => redraw());
  const [held, setHeld] = useState(() => ({ id, keeper: open() }));
  const keeper = held.id === id ? held.keeper : open();
  if (held.id !== id) setHeld({ id, keeper });

  useBrowserLayoutEffect(() => keeper.storeIn(storage));
  useEffect(() => watchStorage(() => void keeper.update()), [keeper]);
  return {
    ...keeper.now(),
    record(result) {
      const attempt = { ...result, ...now() };
      void keeper.update((known) => recordAttempt(known, attempt));
    },
    merge: (added) => void keeper.update((known) => mergeProgress(known, added)),
  };
}
