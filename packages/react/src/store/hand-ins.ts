import type { HandIn } from '@learn-em/core';
import type { Roster } from './roster';
import { runHandIns } from './runs';
import { openSlot } from './slot';

/** The work of every learner in this browser, as she would hand it in. One who has only a picture goes by that. */
export function storedHandIns(): HandIn[] {
  const learners = openSlot<Roster>('learners').read()?.learners;
  return (Array.isArray(learners) ? learners : []).flatMap((learner) => {
    const name = learner?.name || learner?.picture;
    if (typeof name !== 'string' || !name) return [];
    return runHandIns(learner.id)
      .filter(({ results }) => results.length > 0)
      .map((work) => ({ ...work, name }));
  });
}
