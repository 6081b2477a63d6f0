import { useState, type ReactElement } from 'react';
import type { RoundResult } from '@learn-em/core';
import { runOf, type PathStep } from '@learn-em/core/internal';
import { ActivityRunner } from '../activity/ActivityRunner';
import { Button } from '../frame/Button';
import { AGAIN, HOUSE } from '../frame/icons';
import { Text } from '../frame/Text';
import { ReadAloud } from '../speech/ReadAloud';
import { progressOf, remember } from './child';
import { HomeBar, HomeButton } from './HomeButton';
import type { WeekProps } from './OneChildsWeek';
import type { WorkInPlay } from './useWork';

type LessonStepProps = WeekProps & { inPlay: WorkInPlay; step: PathStep; onHome: () => void };

/** One step of a lesson, played as an activity. Mount it afresh for another step. */
export function LessonStep({ step, inPlay, onHome, ...props }: LessonStepProps): ReactElement {
  const { child, storage, messages, games, badge } = props;
  const { play, latest } = inPlay;
  const [{ list, defaultRun, progress }] = useState(() => {
    const { list } = step.activity;
    const review = latest().places[step.id]?.review ?? [];
    return {
      list: { ...list, words: [...list.words, ...review] },
      defaultRun: runOf(latest(), step),
      progress: progressOf(child, storage),
    };
  });
  const View = games.views?.[step.activity.game];

  if (!View) {
    const text = games.hasFailed ? messages.lessonNotLoaded : messages.loading;
    const phrases = games.hasFailed ? [text, messages.summaryGuideRetry] : [];
    return (
      <>
        <HomeBar title={messages.lessonStep(step.activity.game)} {...{ messages, onHome }} />
        <div role="status" className="le-card le-row le-problem" data-part="step-waiting">
          <Text>{text}</Text>
          <ReadAloud {...{ phrases, messages }} />
          {games.hasFailed && (
            <Button part="try-again" icon={AGAIN} isPrimary onClick={games.tryAgain}>
              {messages.lessonTryAgain}
            </Button>
          )}
        </div>
      </>
    );
  }

  function onRoundEnd(result: RoundResult): void {
    play({ kind: 'result', step, result });
    remember(
      child,
      storage,
      result,
      list.words.find(({ word }) => word === result.word),
    );
    props.onRoundEnd?.(result);
  }

  const bar = (
    <>
      <HomeButton {...{ messages, onHome }} />
      {badge && (
        <small key={badge} dir="auto" translate="no" data-part="playing">
          {badge}
        </small>
      )}
    </>
  );
  const onward = (
    <Button part="onward" icon={HOUSE} isPrimary onClick={onHome}>
      {messages.lessonOnward}
    </Button>
  );
  return (
    <ActivityRunner
      {...{ View, messages, defaultRun, onRoundEnd }}
      activity={{ ...step.activity, list }}
      theme={props.theme}
      progress={child.id === undefined ? progress : child.garden.progress}
      autoFocus={props.autoFocus}
      inLesson={{ bar, onward }}
      storedRun={() => runOf(latest(), step)}
      onRunChange={(run) => play({ kind: 'run', step, run })}
    />
  );
}
