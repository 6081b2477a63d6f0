import { emptyProgress, mergeProgress, readProgress, type Progress } from '@learn-em/core';
import type { KeepingStatus } from './keeping';
import { keepMerged, type Merging, type MergingKeeper } from './merging-keeper';
import type { ProgressStorage } from './storage';

export type Kept = { progress: Progress; status: KeepingStatus };

export type ProgressKeeper = Omit<MergingKeeper<Progress>, 'now'> & { now(): Kept };

const PROGRESS: Merging<Progress> = {
  empty: emptyProgress,
  merge: mergeProgress,
  read(text) {
    const stored = readProgress(text);
    return stored.ok ? stored.progress : undefined;
  },
};

/** Holds one learner's progress in step with storage. */
export function keepProgress(
  storage: Pick<ProgressStorage, 'getItem' | 'setItem'> | undefined,
  key: string,
  onChange: () => void,
): ProgressKeeper {
  const keeper = keepMerged(PROGRESS, storage, key, onChange);
  return { ...keeper, now: () => ({ progress: keeper.now().value, status: keeper.now().status }) };
}
