import { useReducer, useState, type ReactElement } from 'react';
import { entriesToPlay, gameNamed } from '@learn-em/core/internal';
import { useProgress } from '@learn-em/react';
import { ActivityRunner, PupilRow, PupilScope, usePupil } from '@learn-em/react/internal';
import { Notice } from '../player/Notice';
import type { PlayerProps } from '../player/player-props';
import { connect, noticeOf, settingsOwnerOf } from './connect';
import type { ScormVersion } from './lms';
import { runFromMarks, stepOf } from './marked-run';

/** An activity whose results go to the learning management system around the page. With none, it says so. */
export function GradedActivity({
  version,
  activityId,
  locales,
  top,
  ...props
}: PlayerProps & { version: ScormVersion }): ReactElement {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [{ session, defaultRun }] = useState(() => {
    const game = gameNamed(props.activity.game);
    const words = entriesToPlay(game, props.activity.list).map(({ word }) => word);
    const options = { listId: activityId, words, isTest: game?.isTest, onChange: () => redraw() };
    const session = connect(version, options);
    return { session, defaultRun: session && runFromMarks(props.activity, words, session) };
  });
  const [hasSeenSummary, setSeenSummary] = useState(false);
  const isScored = hasSeenSummary || !!defaultRun?.retry;
  const notice = noticeOf(session) ?? (isScored && 'runScored');
  const pupil = usePupil({
    ...settingsOwnerOf(session),
    teachers: props.activity,
    readsAloud: true,
    locales,
  });
  const { progress, record } = useProgress(undefined, '');
  const [hideWords, setInPlay] = useState(true);
  const quiet = hideWords && gameNamed(props.activity.game)?.isTest;

  return (
    <PupilScope pupil={pupil}>
      {top}
      <PupilRow pupil={pupil} garden={{ progress, hideWords, quiet }} />
      <Notice says={notice} />
      <ActivityRunner
        {...props}
        messages={pupil.messages}
        defaultRun={defaultRun}
        onRoundEnd={record}
        onInPlay={setInPlay}
        // If the portal does not have her results, a code is another way to her teacher.
        hideHandIn={!noticeOf(session)}
        // Playing again is practice, so the portal keeps the run that it graded.
        onRunChange={(run) => run.restarts === 0 && session?.record(run.results, stepOf(run))}
        onComplete={({ results }) => setSeenSummary(results.length > 0)}
      />
    </PupilScope>
  );
}
