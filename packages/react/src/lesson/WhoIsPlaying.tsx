import { useState, type ReactElement } from 'react';
import type { SavedLesson } from '@learn-em/core/internal';
import { LearnerBar } from '../learners/LearnerBar';
import { useLearners, type UseLearnersResult } from '../learners/useLearners';
import { useProgress } from '../learners/useProgress';
import { nameOf } from '../store/roster';
import { browserStorage, type ProgressStorage } from '../store/storage';
import { OneChildsWeek, type SharedProps } from './OneChildsWeek';

/** Finds the child whose week this is: the host's own, one of those who share the device, or nobody in particular. */
export function WhoIsPlaying(props: SharedProps): ReactElement {
  const { storage, learnerId, learners } = props;
  if (learners) return <Siblings {...props} learners={learners} />;
  if (storage && learnerId === undefined) return <OwnLearners {...props} storage={storage} />;
  return <HostsChild {...props} key={`${!storage} ${learnerId}`} />;
}

function HostsChild(props: SharedProps): ReactElement {
  const { storage, learnerId, learnerName = '' } = props;
  const garden = useProgress(storage, learnerId ?? '');
  return <OneChildsWeek {...props} child={{ id: learnerId, name: learnerName, garden }} />;
}

function OwnLearners(props: SharedProps & { storage: ProgressStorage }): ReactElement {
  return <Siblings {...props} learners={useLearners(props.storage)} showsLearners />;
}

function Siblings({ learners, ...props }: SharedProps & { learners: UseLearnersResult }): ReactElement {
  const { learner, turn } = learners;
  const who = `${turn} ${learner?.id}`;
  // A later read of storage must not take the lesson off the screen.
  const [first, setFirst] = useState<string>();
  if (first === undefined && learners.status !== 'loading') setFirst(who);
  const [isAtHome, setAtHome] = useState(true);
  // A host's storage holds no guest, so her week is held here, and goes with her if she takes a name.
  const [guest, setGuest] = useState<{ turn: number; work: SavedLesson }>();
  const storage = learner || props.storage === browserStorage ? props.storage : undefined;

  return (
    <>
      {props.showsLearners && (
        <LearnerBar
          className="le-lesson-learners"
          hidden={!isAtHome}
          learners={learners}
          messages={props.messages}
        />
      )}
      {first !== undefined && (
        <OneChildsWeek
          {...props}
          key={who}
          storage={storage}
          child={{ id: learner?.id, name: learner?.name || learner?.picture || '', garden: learners }}
          badge={props.showsLearners && learner ? nameOf(learner) : undefined}
          mayBeAnother={learners.learners.length > 1}
          startsAtHome={who !== first}
          isToldByBar={learners.status === 'failed' && (isAtHome || !props.showsLearners)}
          // When the child changes, focus stays in the bar.
          autoFocus={props.autoFocus && who === first}
          defaultWork={guest?.turn === turn ? guest.work : who === first ? props.defaultWork : undefined}
          onWorkChange={(work) => {
            if (!storage) setGuest({ turn, work });
            props.onWorkChange?.(work);
          }}
          onAtHome={setAtHome}
        />
      )}
    </>
  );
}
