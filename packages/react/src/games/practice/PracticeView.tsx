import { useState, type ReactElement } from 'react';
import { emptyProgress } from '@learn-em/core';
import { scheduleWords, sittingOf } from '@learn-em/core/internal';
import type { ViewProps } from '../../frame/view-props';
import { today } from '../../learners/today';
import type { PracticeMessages } from './messages';
import { PracticeBoard, type PracticeOptions } from './PracticeBoard';
import { readPracticeStep } from './practice-step';

/**
 * Practice in an activity: every word, due or not, since the run itself brings missed words back. Words that
 * `progress` shows to be known are asked for without being shown first.
 */
export function PracticeView({
  list,
  entry,
  progress,
  saved,
  onSave,
  onRoundEnd,
  onNext,
  ...props
}: ViewProps<PracticeMessages> & PracticeOptions): ReactElement {
  const { language, words } = list;
  // Fixed at the start, so that a plant does not grow again when its result reaches `progress`.
  const [{ questions }] = useState(() =>
    sittingOf(scheduleWords(progress ?? emptyProgress(), { language, entries: [...words] }, today())),
  );
  return (
    <PracticeBoard
      {...props}
      question={questions.find((question) => question.entry.word === entry.word)}
      questionId={entry.word}
      language={language}
      defaultStep={readPracticeStep(saved)}
      onStepChange={onSave}
      onResult={onRoundEnd}
      onNext={() => onNext()}
    />
  );
}
