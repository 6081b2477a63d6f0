import { Fragment, useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { RoundResult } from '@learn-em/core';
import { gameNamed } from '@learn-em/core/internal';
import { browserStorage, type UseLearnersResult } from '@learn-em/react';
import {
  ActivityRunner,
  addCues,
  browserKeys,
  openRun,
  ownerAmong,
  PupilRow,
  PupilScope,
  usePupil,
  useWholeProgress,
  watchStorage,
  type ActivityRunnerProps,
} from '@learn-em/react/internal';
import { Notice } from './Notice';
import type { PlayerProps } from './player-props';

export type KeptActivityProps = PlayerProps &
  Pick<ActivityRunnerProps, 'onRoundEnd' | 'onComplete' | 'onHandIn' | 'settings'> & {
    learners: UseLearnersResult;
    /** Goes round it all, inside her settings. */
    Frame?: ComponentType<{ children: ReactNode }>;
  };

/** An activity under the learners' bar, with each child's place, garden and settings kept in this browser. */
export function KeptActivity({
  autoFocus,
  locales,
  top,
  Frame = Fragment,
  ...props
}: KeptActivityProps): ReactElement {
  const { learners, activity } = props;
  const [hasStorage] = useState(() => !!browserKeys());
  const owner = ownerAmong(learners, browserStorage);
  const pupil = usePupil({ ...owner, teachers: activity, host: props, readsAloud: true, locales });
  const { learnerId } = owner;
  const child = `${learners.turn} ${learnerId}`;
  const isKnown = learners.status !== 'loading';
  const [firstChild, setFirstChild] = useState<string>();
  if (isKnown && firstChild === undefined) setFirstChild(child);

  const progress = useWholeProgress(browserStorage, learnerId, learners.progress);
  const [hideWords, setInPlay] = useState(true);
  const quiet = hideWords && gameNamed(activity.game)?.isTest;

  return (
    <PupilScope pupil={pupil}>
      <Frame>
        {top}
        {pupil.isReady && (
          <PupilRow
            pupil={pupil}
            garden={{
              progress,
              storage: hasStorage ? browserStorage : undefined,
              learnerId,
              hideWords,
              quiet,
            }}
            learners={hasStorage ? learners : undefined}
          />
        )}
        {pupil.isReady && isKnown && (
          <OneChildsRun
            {...props}
            key={child}
            settings={pupil.settings}
            messages={pupil.messages}
            // When the child changes, focus stays in the bar.
            autoFocus={autoFocus && child === (firstChild ?? child)}
            isToldByBar={hasStorage && learners.status === 'failed'}
            onInPlay={setInPlay}
          />
        )}
      </Frame>
    </PupilScope>
  );
}

type OneChildsRunProps = ActivityRunnerProps &
  Pick<KeptActivityProps, 'activityId' | 'learners'> & { isToldByBar: boolean };

function OneChildsRun({ activityId, learners, isToldByBar, ...props }: OneChildsRunProps): ReactElement {
  const [slot] = useState(() => openRun(learners.learner?.id, activityId, props.activity.list));
  const [defaultRun] = useState(slot.read);
  const [isKept, setKept] = useState(slot.isUsable);
  // A learner's tab hears from the roster that she was erased. A guest's would write her work back.
  useEffect(() => watchStorage(() => !learners.learner && slot.wasErased() && learners.choose()));

  function onRoundEnd(result: RoundResult): void {
    learners.record(result);
    // The word comes back in her garden long after this link is gone, and needs its sentence there.
    const entry = props.activity.list.words.find(({ word }) => word === result.word);
    addCues(learners.learner?.id, [{ ...entry, word: result.word, language: result.language }]);
    props.onRoundEnd?.(result);
  }

  return (
    <>
      <Notice says={!isKept && !isToldByBar && 'runNotKept'} />
      <ActivityRunner
        {...props}
        learnerId={learners.learner?.id}
        learnerName={learners.learner?.name || learners.learner?.picture}
        progress={learners.progress}
        onRoundEnd={onRoundEnd}
        defaultRun={defaultRun}
        confirmResume={slot.mayBeAnothers}
        storedRun={slot.read}
        onRunChange={(run) => setKept(slot.save(run))}
      />
    </>
  );
}
