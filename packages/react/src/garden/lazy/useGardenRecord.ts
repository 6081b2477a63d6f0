import { useEffect, useMemo, useReducer, useState } from 'react';
import type { GardenRecord, Progress } from '@learn-em/core';
import { earn, gainOf, mergeGardenRecords } from '@learn-em/core/internal';
import { keepGarden } from '../../store/gardens';
import type { KeepingStatus } from '../../store/keeping';
import type { PageStore } from '../page-store';
import type { WhoseGarden } from '../props';

export type KeptGarden = {
  /** It includes all that her progress has earned. */
  record: GardenRecord;
  status: KeepingStatus;
  change: (change: (record: GardenRecord) => GardenRecord) => void;
};

/**
 * The record of one child's garden, which is raised and stored whenever her progress earns more. Another child needs
 * another `key`.
 */
export function useGardenRecord(
  { progress, storage, learnerId, pageStore }: WhoseGarden & { pageStore: PageStore },
  onGain?: (gain: ReturnType<typeof gainOf>) => void,
): KeptGarden {
  const { watchStorage, announceChange, unsavedGardens } = pageStore;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [keeper] = useState(() => keepGarden(storage, learnerId, () => redraw()));
  const [unsaved] = useState(() => storage && unsavedGardens(storage));
  const { value, status } = keeper.now();
  const isLoading = status === 'loading';
  // Each progress is counted once, so that a record that has just been erased is not built again from it.
  const [counted, setCounted] = useState<Progress>();
  const record = useMemo(
    () => (progress === counted ? value : earn(value, progress)),
    [value, progress, counted],
  );
  const change: KeptGarden['change'] = (make) =>
    void keeper
      .update((stored) => make(earn(stored, progress)))
      .then(() => {
        if (keeper.now().status === 'failed') unsaved?.set(learnerId, keeper.now().value);
        else unsaved?.delete(learnerId);
        announceChange();
      });

  useEffect(() => keeper.storeIn(storage));
  useEffect(() => {
    function catchUp(): void {
      const held = unsaved?.get(learnerId);
      void keeper.update(held && ((stored) => mergeGardenRecords(stored, held)));
    }
    catchUp();
    return watchStorage(catchUp);
  }, [keeper, watchStorage, unsaved, learnerId]);
  useEffect(() => {
    if (isLoading) return;
    const gain = gainOf(value, record);
    if (gain) change((raised) => raised);
    onGain?.(gain);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- It is counted only once the keeper has it.
    setCounted(progress);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- It is for new progress, and not for a new record.
  }, [progress, isLoading]);

  return { record, status, change };
}
