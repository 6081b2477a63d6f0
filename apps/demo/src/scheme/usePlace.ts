import { useEffect, useReducer, useState } from 'react';
import { browserStore, type UseLearnersResult } from '@learn-em/react';
import { childKey } from '../shell/useChildsDocument';
import { readPlace, type SchemePlace } from './place';

export type KeptPlace = {
  place: SchemePlace;
  isKept: boolean;
  /** Changes what is stored now, which another tab may have added to. */
  change: (change: (place: SchemePlace) => SchemePlace) => void;
};

/** The place of whoever is playing. What cannot be stored is held for as long as she stays in Lessons. */
export function usePlace(learners: UseLearnersResult): KeptPlace {
  const child = childKey(learners);
  const slot = browserStore.open<SchemePlace>('scheme', { learnerId: learners.learner?.id });
  const [unsaved, setUnsaved] = useState<{
    child: string;
    changes: ((place: SchemePlace) => SchemePlace)[];
  }>();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => browserStore.watch(redraw), []);

  const waiting = unsaved?.child === child ? unsaved.changes : [];
  const after = (changes: typeof waiting, stored: SchemePlace | undefined): SchemePlace =>
    changes.reduce((place, change) => change(place), readPlace(stored));

  return {
    place: after(waiting, slot.read()),
    isKept: waiting.length === 0,
    change(change) {
      const changes = [...waiting, change];
      const isStored = slot.change((stored) => after(changes, stored));
      setUnsaved({ child, changes: isStored ? [] : changes });
    },
  };
}
