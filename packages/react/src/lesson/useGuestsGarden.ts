import { useEffect, useState } from 'react';
import type { UseLearnersResult } from '../learners/useLearners';
import { adoptGarden } from '../store/gardens';
import { memoryStorage } from '../store/memory-storage';
import type { ProgressStorage } from '../store/storage';

/** Holds a guest's garden, which a host's storage does not, and moves it there if she takes a name. */
export function useGuestsGarden(
  storage: ProgressStorage | undefined,
  { turn, learner }: UseLearnersResult,
): ProgressStorage {
  const [held, setHeld] = useState(() => ({ turn, memory: memoryStorage() }));
  if (held.turn !== turn) setHeld({ turn, memory: memoryStorage() });
  const id = learner?.id;
  useEffect(() => {
    if (storage && id) void adoptGarden(storage, id, held.memory);
  }, [storage, id, held]);
  return held.memory;
}
