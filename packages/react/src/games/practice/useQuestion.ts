import { useState } from 'react';
import type { PupilSettings, RoundResult } from '@learn-em/core';
import { isFirstRight, languageFor, wordAndId, type Attempts, type Question } from '@learn-em/core/internal';
import type { RecallAttempt } from '../../recall/marking';
import { useIsAwaitingVoices } from '../../speech/useIsAwaitingVoices';
import { useSpeech, type Speech } from '../../speech/useSpeech';
import { hasClue } from '../../word/Clue';
import type { FigureProps } from '../flower/figure-props';
import { readPracticeStep, type PracticeStep } from './practice-step';

export type AskingOptions = {
  /** Says each word, where the device has a voice for its language. The default is true. */
  speak?: boolean;
  /** Accepts a word without its capitals. */
  ignoreCase?: boolean;
};

export type Asking = {
  question: Question | undefined;
  /** Differs for every question, and for whatever is shown between sittings. */
  questionId: string;
  language: string | undefined;
  /** The step at which each question starts. */
  defaultStep?: PracticeStep;
  /** Called when the child takes a step. */
  onStepChange?: (step: PracticeStep) => void;
  onResult: (result: RoundResult) => void;
};

type QuestionInPlay = PracticeStep & {
  language: string;
  speech: Speech;
  /** Whether the first attempt was right, once there is one. */
  correct: boolean | undefined;
  /** How far the word's plant has grown, as petals. */
  figure: FigureProps;
  cover: () => void;
  /** Shows a word that the child has not seen. She has not misspelled what she cannot hear or make out. */
  peek: (() => void) | undefined;
  onAttempt: (attempt: RecallAttempt) => void;
  setAttempts: (attempts: Attempts) => void;
};

const FULL_GROWTH = 5;

/** Takes one question through look, cover, write and check. */
export function useQuestion({
  question,
  questionId,
  speak = true,
  ignoreCase,
  ...props
}: Asking & AskingOptions & { settings?: PupilSettings }): QuestionInPlay {
  const language = languageFor(question?.entry.word ?? '', props.language);
  const speech = useSpeech(question?.entry, language, speak, props.settings);
  const mayBeSpoken = useIsAwaitingVoices(speak, props.settings) || speech.canSpeak;

  const [held, setHeld] = useState<{ questionId: string; step: PracticeStep }>();
  let step = held?.questionId === questionId ? held.step : (props.defaultStep ?? readPracticeStep());
  // Held, so that a voice that comes late does not snatch the word away.
  const needsLook = question && (question.isNew || !(mayBeSpoken || hasClue(question.entry)));
  if (needsLook && step.phase === 'cued' && step.attempts.length === 0) {
    setHeld({ questionId, step: (step = { ...step, phase: 'look' }) });
  }
  const { phase, hints, attempts } = step;
  const correct = question && isFirstRight(question.entry.word, attempts, { language, ignoreCase });

  function takeStep(change: Partial<PracticeStep>): void {
    setHeld({ questionId, step: { ...step, ...change } });
    props.onStepChange?.({ ...step, ...change });
  }

  function onAttempt(attempt: RecallAttempt): void {
    if (!question) return;
    const help = { hints, ...(hints > 0 && { helped: true }) };
    props.onResult({
      game: 'practice',
      ...wordAndId(question.entry),
      language,
      source: 'recall',
      ...help,
      ...attempt,
    });
  }

  return {
    ...step,
    ...{ language, speech, correct, onAttempt },
    figure: {
      petals: (correct && !hints ? question?.growthIfRight : question?.growth) ?? 0,
      maxPetals: FULL_GROWTH,
      // A slip is never drawn as a loss.
      status: correct ? 'won' : 'playing',
      mood: correct ? 'pleased' : 'calm',
    },
    cover: () => takeStep({ phase: 'covered' }),
    peek: phase === 'cued' ? () => takeStep({ phase: 'look', hints: 1 }) : undefined,
    setAttempts: (now) => takeStep({ attempts: now }),
  };
}
