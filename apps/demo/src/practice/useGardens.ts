import { useEffect, useState } from 'react';
import type { UseLearnersResult } from '@learn-em/react';
import type { Garden } from './progress-file';

export type ReportedGarden = Garden & { isStored: boolean };

export const GUEST_ID = '';

/** Every child's progress, a guest's included while they have any. It is `undefined` until it has been read. */
export function useGardens(learners: UseLearnersResult, isBusy: boolean): ReportedGarden[] | undefined {
  const [gardens, setGardens] = useState<ReportedGarden[]>();

  // `learners` is new whenever storage changes, here or in another tab. An import is read once, when it is over.
  useEffect(() => {
    const { learner: playing, progress, status } = learners;
    if (status === 'loading' || isBusy) return;
    let isWanted = true;
    const guest = { id: GUEST_ID, name: 'Guest', picture: '', progress, isStored: true };
    const stored = learners.learners.map(async (learner): Promise<ReportedGarden> => {
      const kept = await learners.open(learner.id);
      return { ...learner, progress: kept.progress, isStored: kept.status !== 'failed' };
    });
    void Promise.all(stored).then((all) => {
      if (isWanted) setGardens(!playing && progress.words.length > 0 ? [...all, guest] : all);
    });
    return () => {
      isWanted = false;
    };
  }, [learners, isBusy]);

  return gardens;
}
