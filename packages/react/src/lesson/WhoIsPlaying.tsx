import { useState, type ReactElement } from 'react';
import type { SavedLesson } from '@learn-em/core/internal';
import type { UseLearnersResult } from '../learners/useLearners';
import { useProgress } from '../learners/useProgress';
import { memoryStorage } from '../store/memory-storage';
import { nameOf } from '../store/roster';
import { browserStorage } from '../store/storage';
import { LessonRow } from './LessonRow';
import { useGuestsGarden } from './useGuestsGarden';
import { OneChildsWeek, type Place, type SharedProps } from './OneChildsWeek';

const AT_FIRST: Place = { isAtHome: true, hideWords: true, quiet: false };

/** Finds the child whose week this is: the host's own, one of those who share the device, or nobody in particular. */
export function WhoIsPlaying(props: SharedProps): ReactElement {
  const { storage, learnerId, learners } = props;
  if (learners) return <Siblings {...props} learners={learners} />;
  return <HostsChild {...props} key={`${!storage} ${learnerId}`} />;
}

function HostsChild(props: SharedProps): ReactElement {
  const { storage, learnerId, learnerName = '' } = props;
  const garden = useProgress(storage, learnerId ?? '');
  const [memory] = useState(memoryStorage);
  const [place, setPlace] = useState(AT_FIRST);
  const child = { id: learnerId, name: learnerName, garden, gardenStorage: storage ?? memory };
  return (
    <>
      <LessonRow {...props} {...{ child, storage, place }} />
      <OneChildsWeek {...props} child={child} onPlace={setPlace} />
    </>
  );
}

function Siblings({ learners, ...props }: SharedProps & { learners: UseLearnersResult }): ReactElement {
  const { learner, turn } = learners;
  const who = `${turn} ${learner?.id}`;
  // A later read of storage must not take the lesson off the screen.
  const [first, setFirst] = useState<string>();
  if (first === undefined && learners.status !== 'loading') setFirst(who);
  const [place, setPlace] = useState(AT_FIRST);
  const memory = useGuestsGarden(props.storage, learners);
  // A host's storage holds no guest, so her week is held here, and goes with her if she takes a name.
  const [guest, setGuest] = useState<{ turn: number; work: SavedLesson }>();
  const storage = learner || props.storage === browserStorage ? props.storage : undefined;
  const child = {
    id: learner?.id,
    name: learner?.name || learner?.picture || '',
    garden: learners,
    gardenStorage: storage ?? memory,
    offerName: props.showsLearners && !learner ? learners.offerName : undefined,
  };

  return (
    <>
      <LessonRow
        {...props}
        {...{ child, storage, place }}
        shownLearners={props.showsLearners ? learners : undefined}
      />
      {first !== undefined && (
        <OneChildsWeek
          {...props}
          key={who}
          storage={storage}
          child={child}
          badge={props.showsLearners && learner ? nameOf(learner) : undefined}
          mayBeAnother={learners.learners.length > 1}
          startsAtHome={who !== first}
          isToldByBar={learners.status === 'failed' && (place.isAtHome || !props.showsLearners)}
          // When the child changes, focus stays in the bar.
          autoFocus={props.autoFocus && who === first}
          defaultWork={guest?.turn === turn ? guest.work : who === first ? props.defaultWork : undefined}
          onWorkChange={(work) => {
            if (!storage) setGuest({ turn, work });
            props.onWorkChange?.(work);
          }}
          onPlace={setPlace}
        />
      )}
    </>
  );
}
