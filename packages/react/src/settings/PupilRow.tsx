import { useState, type ReactElement } from 'react';
import { LearnerBar } from '../learners/LearnerBar';
import type { UseLearnersResult } from '../learners/useLearners';
import { languageAttributes } from '../messages/direction';
import { memoryStorage } from '../store/memory-storage';
import { PupilBar, type PupilBarProps } from './PupilBar';
import type { Pupil } from './usePupil';

type PupilRowProps = {
  pupil: Pupil;
  garden?: PupilBarProps['garden'];
  /** Adds the learners' bar. */
  learners?: UseLearnersResult;
  hidesLearners?: boolean;
  pupilBar?: boolean;
};

/** The one row above a player: her own buttons, and who is playing. It goes inside her `<PupilScope>`. */
export function PupilRow({ pupil, garden, learners, ...props }: PupilRowProps): ReactElement {
  const [memory] = useState(memoryStorage);
  const isSpeaking = learners?.unclaimed || learners?.isTemporary || learners?.status === 'failed';
  const onKeep = learners?.learner || props.hidesLearners ? undefined : learners?.offerName;
  return (
    <div
      className="le-pupil-row"
      dir={languageAttributes(pupil.messages.language).dir}
      data-learners={learners && !props.hidesLearners ? (isSpeaking ? 'speaking' : '') : undefined}
    >
      {props.pupilBar !== false && (
        <PupilBar
          {...pupil.bar}
          garden={garden && { ...garden, onKeep, storage: garden.storage ?? memory }}
        />
      )}
      {learners && <LearnerBar hidden={props.hidesLearners} learners={learners} />}
    </div>
  );
}
