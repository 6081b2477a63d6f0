import { useEffect, useMemo, useRef } from 'react';
import { mergeProgress, recordAttempt, type Progress, type RoundResult, type Words } from '@learn-em/core';
import { isFirstRight, languageFor } from '@learn-em/core/internal';
import type { LoadingOption, WhileLoading } from '../../frame/props';
import { now, today } from '../../learners/today';
import { useProgress } from '../../learners/useProgress';
import type { ProgressStorage } from '../../store/storage';
import type { PracticeStep } from './practice-step';
import { saveRound, type SavedPracticeRound } from './saved-round';
import type { Asking, AskingOptions } from './useQuestion';
import { useSitting, type Sittings } from './useSitting';

/** What is practised, by whom, and where the results go. */
export type PracticeRules = AskingOptions &
  LoadingOption & {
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
    /** Called with each word as it is asked, so that the rest of the page can hide it. */
    onAsk?: (word: string) => void;
    /** Called once for each word of a sitting, with its first attempt. */
    onRoundEnd?: (result: RoundResult) => void;
  };

type Practice = Sittings & {
  progress: Progress;
  /** The question in play, and what becomes of its answer. */
  asking: Asking;
  /** The message for a sitting that has no question left. */
  ending: 'sittingDone' | 'nothingDue' | undefined;
  isKept: boolean;
};

/** Chooses each sitting's words from a child's progress, and records how she spells them. */
export function usePractice(options: WhileLoading<PracticeRules, 'words'>): Practice {
  const { words, language, storage, learnerId = 'default', defaultProgress, loading } = options;
  const kept = useProgress(storage, learnerId);
  const progress = useMemo(
    () =>
      options.progress ?? (defaultProgress ? mergeProgress(defaultProgress, kept.progress) : kept.progress),
    [options.progress, defaultProgress, kept.progress],
  );
  const sittings = useSitting(
    { words, language, learnerId, isReady: kept.status !== 'loading', isLoading: !!loading },
    progress,
    options.defaultRound,
  );
  const { list, sitting } = sittings;
  const question = sitting?.questions[0];

  const questionId = `${sittings.count} ${sitting?.answered}`;
  const asked = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (!question || asked.current === questionId) return;
    asked.current = questionId;
    options.onAsk?.(question.entry.word);
  });

  function onResult(result: RoundResult): void {
    const next = recordAttempt(progress, { ...result, ...now() });
    // Storage may have moved on, so an attempt alone is safer, unless the host's own progress belongs there too.
    if (options.progress || defaultProgress) kept.merge(next);
    else kept.record(result);
    options.onProgressChange?.(next);
    if (question?.misses === 0) options.onRoundEnd?.(result);
  }

  function onStepChange(step: PracticeStep): void {
    if (!list || !question) return;
    const round = saveRound(question.entry.word, list, step, today());
    const rules = { language: languageFor(round.word, list.language), ignoreCase: options.ignoreCase };
    options.onRoundChange?.(isFirstRight(round.word, step.attempts.slice(-1), rules) ? undefined : round);
  }

  return {
    ...sittings,
    progress,
    asking: {
      ...{ question, onResult, onStepChange, questionId },
      language: list?.language ?? language,
      defaultStep: sittings.step,
    },
    ending: !sitting || question ? undefined : sitting.words.length > 0 ? 'sittingDone' : 'nothingDue',
    isKept: kept.status !== 'failed',
  };
}
