import { useMemo } from 'react';
import type { Progress } from '@learn-em/core';
import { browserStore, type UseLearnersResult } from '@learn-em/react';

/** What her garden grows from. A guest's has the words of her lessons after a reload, as it does inside a lesson. */
export function useGardenProgress({ learner, progress, status }: UseLearnersResult): Progress {
  const isGuest = !learner && status !== 'loading';
  return useMemo(() => (isGuest ? browserStore.guestProgress(progress) : progress), [isGuest, progress]);
}
