import type { HandIn } from '@learn-em/core';
import { handInOf } from '@learn-em/core/internal';
import { storedLessons } from './lessons';
import type { Roster } from './roster';
import { runHandIns } from './runs';
import { openSlot } from './slot';

/** The work of every learner in this browser, as she would hand it in. One who has only a picture goes by that. */
export function storedHandIns(): HandIn[] {
  const learners = openSlot<Roster>('learners').read()?.learners;
  return (Array.isArray(learners) ? learners : []).flatMap((learner) => {
    const name = learner?.name || learner?.picture;
    if (typeof name !== 'string' || !name) return [];
    const lessons = storedLessons(learner.id).map((work) => ({
      ...handInOf(work),
      at: work.at,
      // If she has shown a code for it too, the teacher must see one child.
      ...(work.handedInAs ?? { learnerId: learner.id, name }),
    }));
    const activities = runHandIns(learner.id).map((work) => ({ ...work, name }));
    return [...lessons, ...activities].filter(({ results }) => results.length > 0);
  });
}
