import { useState, type ReactElement } from 'react';
import { emptyProgress, type Progress } from '@learn-em/core';
import { scheduleWords, sittingOf } from '@learn-em/core/internal';
import type { ActivityGameProps } from '../../frame/activity-game';
import { today } from '../../learners/today';
import type { PracticeMessages } from './messages';
import { PracticeBoard, type PracticeOptions } from './PracticeBoard';

type PracticeActivityProps = ActivityGameProps<PracticeMessages> &
  PracticeOptions & {
    /** Words that it shows to be known are asked for without being shown first. */
    progress?: Progress;
  };

/** Practice for the activity player: every word once, due or not. The player itself brings missed words back. */
export function PracticeActivity({
  list,
  progress,
  onRoundEnd,
  onFinish,
  ...props
}: PracticeActivityProps): ReactElement {
  const { language, words } = list;
  const [turns] = useState(
    () =>
      sittingOf(scheduleWords(progress ?? emptyProgress(), { language, entries: [...words] }, today())).turns,
  );
  const [index, setIndex] = useState(0);
  return (
    <PracticeBoard
      {...props}
      turn={turns[index]}
      turnId={`${index}`}
      language={language}
      onResult={onRoundEnd}
      onNext={() => (index + 1 < turns.length ? setIndex(index + 1) : onFinish())}
    />
  );
}
