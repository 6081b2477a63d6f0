import type { ReactElement } from 'react';
import type { UseLearnersResult } from '../learners/useLearners';
import { useWholeProgress } from '../learners/useWholeProgress';
import { PupilRow } from '../settings/PupilRow';
import type { ProgressStorage } from '../store/storage';
import type { Child } from './child';
import type { Place, SharedProps } from './OneChildsWeek';

type LessonRowProps = Pick<SharedProps, 'pupil' | 'pupilBar'> & {
  child: Child;
  storage: ProgressStorage | undefined;
  place: Place;
  /** Adds the learners' bar, on the home. */
  shownLearners?: UseLearnersResult;
};

/** The row above every screen of a lesson. It stays while the screens and the children change. */
export function LessonRow({
  child,
  storage,
  place,
  shownLearners,
  ...props
}: LessonRowProps): ReactElement | null {
  const { id, gardenStorage } = child;
  const progress = useWholeProgress(storage, id, child.garden.progress);
  if (props.pupilBar === false && !shownLearners) return null;
  const { hideWords, quiet } = place;
  return (
    <PupilRow
      pupil={props.pupil}
      garden={{ progress, storage: gardenStorage, learnerId: id, hideWords, quiet }}
      learners={shownLearners}
      hidesLearners={!place.isAtHome}
      pupilBar={props.pupilBar}
    />
  );
}
