import { forwardRef, useEffect, useImperativeHandle, useRef, useState, type ReactNode } from 'react';
import type { RoundResult } from '@learn-em/core';
import { isFirstRight, languageFor, lettersOf, type Question } from '@learn-em/core/internal';
import { focusWithin, holdsFocus } from '../../frame/focus';
import { GameFrame } from '../../frame/GameFrame';
import { LiveRegion } from '../../frame/LiveRegion';
import type { CommonProps } from '../../frame/props';
import { useKeptFocus } from '../../frame/useKeptFocus';
import type { LetterOrder } from '../../picker/LetterPicker';
import { Recall, type RecallAttempt } from '../../recall/Recall';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { useSpeech } from '../../speech/useSpeech';
import { hasClue } from '../../word/Clue';
import { Look } from './Look';
import { withPracticeMessages, type PracticeMessages } from './messages';
import { Plant } from './Plant';
import { readPracticeStep, type PracticeStep } from './practice-step';
import { useIsAwaitingVoices } from './useIsAwaitingVoices';

/** How practice looks and is played. */
export type PracticeOptions = CommonProps<PracticeMessages> & {
  /** Says each word, where the device has a voice for its language. The default is true. */
  speak?: boolean;
  /** Accepts a word without its capitals. */
  ignoreCase?: boolean;
  /** The order of the on-screen keys. The default is `alphabetical`. */
  letterOrder?: LetterOrder;
  /** Takes focus on mount, so that typing works at once. */
  autoFocus?: boolean;
};

type PracticeBoardProps = PracticeOptions & {
  question: Question | undefined;
  /** Differs for every question, and for whatever is shown between sittings. */
  questionId: string;
  language: string | undefined;
  /** The step at which each question starts. */
  defaultStep?: PracticeStep;
  /** Called when the child takes a step. */
  onStepChange?: (step: PracticeStep) => void;
  onResult: (result: RoundResult) => void;
  onNext: (correct: boolean) => void;
  /** Announced when there is no question. */
  news?: string;
  /** Shown below the question, or in place of it. */
  children?: ReactNode;
};

const FIRST_CONTROL = 'input:not([readonly]),[data-part=next],[data-part=cover],[data-part=start]';

/** Asks for one word at a time. Which word, and what becomes of the answer, is its caller's business. */
export const PracticeBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, PracticeBoardProps>(
  function PracticeBoard({ question, questionId, speak = true, autoFocus, letterOrder, ...props }, ref) {
    const messages = withPracticeMessages(props.messages);
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
    const language = languageFor(question?.entry.word ?? '', props.language);
    const speech = useSpeech(question?.entry, language, speak);
    const mayBeSpoken = useIsAwaitingVoices(speak) || speech.canSpeak;

    const [held, setHeld] = useState<{ questionId: string; step: PracticeStep }>();
    let step = held?.questionId === questionId ? held.step : (props.defaultStep ?? readPracticeStep());
    // Held, so that a voice that comes late does not snatch the word away.
    const needsLook = question && (question.isNew || !(mayBeSpoken || hasClue(question.entry)));
    if (needsLook && step.phase === 'cued' && step.attempts.length === 0) {
      setHeld({ questionId, step: (step = { ...step, phase: 'look' }) });
    }
    const { phase, hints, attempts } = step;
    const correct =
      question && isFirstRight(question.entry.word, attempts, { language, ignoreCase: props.ignoreCase });

    function takeStep(change: Partial<PracticeStep>): void {
      setHeld({ questionId, step: { ...step, ...change } });
      props.onStepChange?.({ ...step, ...change });
    }

    useKeptFocus(root, `${questionId} ${phase}`, FIRST_CONTROL);
    useEffect(() => {
      if (autoFocus) focusWithin(root.current, FIRST_CONTROL);
    }, [autoFocus]);
    const { say } = speech;
    useEffect(() => {
      if (holdsFocus(root.current)) say();
    }, [say, questionId]);

    function board({ entry, ...plant }: Question): ReactNode {
      const growth = correct && !hints ? plant.growthIfRight : plant.growth;
      const figure = (
        <Plant word={entry.word} growth={growth} label={messages.plant(growth)} isPleased={correct} />
      );
      const children = <SpeakButtons speech={speech} messages={messages} />;
      const shared = { entry, language, letterOrder, messages, figure, children };
      if (phase === 'look') return <Look {...shared} onCover={() => takeStep({ phase: 'covered' })} />;

      function onAttempt(attempt: RecallAttempt): void {
        const help = { hints, ...(hints > 0 && { helped: true }) };
        props.onResult({
          game: 'practice',
          word: entry.word,
          language,
          source: 'recall',
          ...help,
          ...attempt,
        });
      }
      // A child who cannot hear the word or make out its clue has not misspelled it, and may look first.
      const onPeek = phase === 'cued' ? () => takeStep({ phase: 'look', hints: 1 }) : undefined;
      return (
        <Recall
          key={questionId}
          {...shared}
          {...{ onAttempt, onPeek }}
          ignoreCase={props.ignoreCase}
          defaultAttempts={attempts}
          onAttemptsChange={(now) => takeStep({ attempts: now })}
          onNext={() => props.onNext(!!correct)}
        />
      );
    }

    const lookedAt = question && phase === 'look' ? lettersOf(question.entry.word, language) : undefined;
    const spelledOut =
      lookedAt && messages.wordSoFar(lookedAt.map((letter) => letter.trim() || messages.spaceKey));
    return (
      <GameFrame
        ref={root}
        game="practice"
        status={!question ? 'ready' : correct === undefined ? 'playing' : correct ? 'won' : 'lost'}
        label={messages.practiceGame}
        lang={messages.language}
        theme={props.theme}
        className={props.className}
        style={props.style}
      >
        {question && board(question)}
        {props.children}
        <LiveRegion id={`${questionId} ${phase}`}>
          {lookedAt ? (
            <>
              {`${messages.lookAndSay} `}
              <span lang={language} translate="no">{`${lookedAt.join('')}. `}</span>
              {spelledOut}
            </>
          ) : (
            props.news
          )}
        </LiveRegion>
      </GameFrame>
    );
  },
);
