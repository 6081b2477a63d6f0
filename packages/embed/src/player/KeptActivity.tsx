import { useEffect, useState, type ReactElement } from 'react';
import type { RoundResult } from '@learn-em/core';
import { LearnerBar, type UseLearnersResult } from '@learn-em/react';
import {
  activityMessages,
  ActivityRunner,
  addCues,
  browserKeys,
  openRun,
  watchStorage,
  type ActivityRunnerProps,
} from '@learn-em/react/internal';
import { Notice } from './Notice';
import type { PlayerProps } from './player-props';

export type KeptActivityProps = PlayerProps &
  Pick<ActivityRunnerProps, 'onRoundEnd' | 'onComplete' | 'onHandIn'> & { learners: UseLearnersResult };

/** An activity under the learners' bar, with each child's place and garden kept in this browser. */
export function KeptActivity({ autoFocus, learners, ...props }: KeptActivityProps): ReactElement {
  const [hasStorage] = useState(() => !!browserKeys());
  const child = `${learners.turn} ${learners.learner?.id}`;
  const isKnown = learners.status !== 'loading';
  const [firstChild, setFirstChild] = useState<string>();
  if (isKnown && firstChild === undefined) setFirstChild(child);

  return (
    <>
      {hasStorage && (
        <LearnerBar className="le-page-learners" learners={learners} messages={props.messages} />
      )}
      {isKnown && (
        <OneChildsRun
          {...props}
          key={child}
          learners={learners}
          // When the child changes, focus stays in the bar.
          autoFocus={autoFocus && child === (firstChild ?? child)}
          isToldByBar={hasStorage && learners.status === 'failed'}
        />
      )}
    </>
  );
}

type OneChildsRunProps = KeptActivityProps & { isToldByBar: boolean };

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
      <Notice>{!isKept && !isToldByBar && (props.messages ?? activityMessages).runNotKept}</Notice>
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
