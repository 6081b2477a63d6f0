import { forwardRef, useMemo, type ReactNode } from 'react';
import { mergeProgress, recordAttempt, type Progress, type RoundResult, type Words } from '@learn-em/core';
import { createSitting, isFirstRight, languageFor } from '@learn-em/core/internal';
import { ProblemNotice } from '../../frame/ProblemNotice';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import type { ProgressStorage } from '../../store/storage';
import { now, today } from '../../learners/today';
import { useProgress } from '../../learners/useProgress';
import { withPracticeMessages } from './messages';
import { PracticeBoard, type PracticeOptions } from './PracticeBoard';
import type { PracticeStep } from './practice-step';
import { saveRound, type SavedPracticeRound } from './saved-round';
import { SittingBar } from './SittingBar';
import { SittingEnd } from './SittingEnd';
import { useSitting } from './useSitting';

export type SpellingPracticeProps = PracticeOptions & {
  /** The list to practise. New words come in its order. */
  words: Words;
  /** The words' language, such as `es`. The default is the list's own, or else what the script suggests. */
  language?: string;
  /** The child's progress, if you hold it yourself. A sitting is chosen from what it is at the start. */
  progress?: Progress;
  /** Progress to start from. */
  defaultProgress?: Progress;
  /** Called with the new progress after each spelling from memory. */
  onProgressChange?: (progress: Progress) => void;
  /** Where to keep progress, such as `browserStorage`. Without it, nothing is stored. */
  storage?: ProgressStorage;
  /** Whose progress to keep in `storage`. Another id starts a new sitting. The default is `default`. */
  learnerId?: string;
  /** A word to carry on with. It is ignored if it is damaged, from another day or not in the list. */
  defaultRound?: SavedPracticeRound;
  /** Called at each step with the word in play, and with `undefined` once it has been written properly. */
  onRoundChange?: (round: SavedPracticeRound | undefined) => void;
  /** Called once for each word of a sitting, with its first attempt. */
  onRoundEnd?: (result: RoundResult) => void;
};

/** Spelling from memory, in sittings of up to ten words, with each word coming back on later days. */
export const SpellingPractice = /* @__PURE__ */ forwardRef<HTMLDivElement, SpellingPracticeProps>(
  function SpellingPractice(
    { words, language, storage, learnerId = 'default', defaultProgress, ...props },
    ref,
  ) {
    const messages = withPracticeMessages(props.messages);
    const kept = useProgress(storage, learnerId);
    const progress = useMemo(
      () =>
        props.progress ?? (defaultProgress ? mergeProgress(defaultProgress, kept.progress) : kept.progress),
      [props.progress, defaultProgress, kept.progress],
    );
    const sittings = useSitting(
      { words, language, learnerId, isReady: kept.status !== 'loading' },
      progress,
      props.defaultRound,
    );
    const { list, sitting, problem } = sittings;
    const question = sitting?.questions[0];
    const heading =
      sitting && !question ? messages[sitting.words.length > 0 ? 'sittingDone' : 'nothingDue'] : undefined;

    function onResult(result: RoundResult): void {
      const next = recordAttempt(progress, { ...result, ...now() });
      // Storage may have moved on, so an attempt alone is safer, unless the host's own progress belongs there too.
      if (props.progress || defaultProgress) kept.merge(next);
      else kept.record(result);
      props.onProgressChange?.(next);
      if (question?.misses === 0) props.onRoundEnd?.(result);
    }

    function onStepChange(step: PracticeStep): void {
      if (!list || !question) return;
      const round = saveRound(question.entry.word, list, step, today());
      const rules = { language: languageFor(round.word, list.language), ignoreCase: props.ignoreCase };
      props.onRoundChange?.(isFirstRight(round.word, step.attempts.slice(-1), rules) ? undefined : round);
    }

    function betweenQuestions(): ReactNode {
      if (problem) return <ProblemNotice>{messages.problem(problem)}</ProblemNotice>;
      if (!list || !sitting || heading === undefined) return <Scene className="le-unready" />;
      const upcoming = (extra: boolean): typeof sitting.words =>
        createSitting(progress, list, today(), extra).words;
      return (
        <SittingEnd
          words={sitting.words.length > 0 ? sitting.words : upcoming(true)}
          language={list.language}
          button={upcoming(false).length > 0 ? messages.moreWords : messages.practiseAnyway}
          {...{ progress, heading, messages }}
          onStart={sittings.start}
        />
      );
    }

    return (
      <PracticeBoard
        {...props}
        {...{ ref, question, onResult, onStepChange }}
        defaultStep={sittings.step}
        questionId={`${sittings.count} ${sitting?.answered}`}
        language={list?.language}
        news={heading}
        onNext={sittings.finishQuestion}
      >
        {sitting && question ? <SittingBar sitting={sitting} messages={messages} /> : betweenQuestions()}
        {kept.status === 'failed' && (
          <p role="alert">
            <Text>{messages.notKept}</Text>
          </p>
        )}
      </PracticeBoard>
    );
  },
);
