import { useMemo } from 'react';
import type { Progress } from '@learn-em/core';
import type { ProgressStorage } from '../store/storage';
import { guestProgress } from './guest-progress';

/** What a child's garden grows from. For the guest, that includes the work that she has stored from other links. */
export function useWholeProgress(
  storage: ProgressStorage | undefined,
  learnerId: string | undefined,
  onThisPage: Progress,
): Progress {
  return useMemo(
    () => (storage && learnerId === undefined ? guestProgress(storage, onThisPage) : onThisPage),
    [storage, learnerId, onThisPage],
  );
}
