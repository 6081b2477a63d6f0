import { useReducer, useState } from 'react';
import { mergeProgress, recordAttempt, type Progress, type RoundResult } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import type { KeepingStatus } from '../store/keeping';
import { keeperFor } from '../store/shared-keepers';
import type { ProgressStorage } from '../store/storage';
import { watchStorage } from '../store/watch';
import { now } from './today';

export type UseProgressResult = {
  progress: Progress;
  /** `memory` when there is nowhere to store it, and `failed` when storage is blocked, full or unreadable. */
  status: KeepingStatus;
  /** Records any game's result, at this moment. Pass it as `onRoundEnd`. */
  record: (result: RoundResult) => void;
  /** Adds other progress to this. Pass it as `onProgressChange`. */
  merge: (progress: Progress) => void;
};

/**
 * One learner's progress, kept in `storage` if there is one, and shared with the page's other users of both. Another
 * id starts afresh; another object does not.
 */
export function useProgress(storage: ProgressStorage | undefined, learnerId: string): UseProgressResult {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const id = `${!storage} ${learnerId}`;
  const [held, setHeld] = useState(() => ({ id, keeper: keeperFor(storage, learnerId) }));
  const keeper = held.id === id ? held.keeper : keeperFor(storage, learnerId);
  if (held.id !== id) setHeld({ id, keeper });

  useBrowserLayoutEffect(() => keeper.storeIn(storage));
  useBrowserLayoutEffect(() => {
    const catchUp = (): void => void keeper.update();
    const stops = [keeper.subscribe(() => redraw()), watchStorage(catchUp)];
    catchUp();
    return () => stops.forEach((stop) => stop());
  }, [keeper]);
  return {
    ...keeper.now(),
    record(result) {
      const attempt = { ...result, ...now() };
      void keeper.update((known) => recordAttempt(known, attempt));
    },
    merge: (added) => void keeper.update((known) => mergeProgress(known, added)),
  };
}
