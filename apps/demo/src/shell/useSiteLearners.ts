import { useState } from 'react';
import { browserStorage, useLearners, type UseLearnersResult } from '@learn-em/react';
import { forgetRounds } from '../flower/saved-rounds';

/** The children on this device. A saved round goes when its child is erased, or a guest's when the guest leaves. */
export function useSiteLearners(): { learners: UseLearnersResult; isKnown: boolean } {
  const learners = useLearners(browserStorage);
  // Once it is known who is playing, a later read of storage must not take the game off the screen.
  const [isKnown, setKnown] = useState(false);
  if (!isKnown && learners.status !== 'loading') setKnown(true);

  return {
    isKnown,
    learners: {
      ...learners,
      choose(id) {
        forgetRounds();
        learners.choose(id);
      },
      add(who, isPlaying) {
        if (isPlaying) forgetRounds();
        return learners.add(who, isPlaying);
      },
      erase(id) {
        forgetRounds(id);
        return learners.erase(id);
      },
    },
  };
}
