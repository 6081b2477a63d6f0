import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  type ComponentType,
  type ReactNode,
} from 'react';
import type { WordEntry } from '@learn-em/core';
import { lettersOf } from '@learn-em/core/internal';
import { focusWithin, holdsFocus } from '../../frame/focus';
import { GameFrame } from '../../frame/GameFrame';
import { LiveRegion } from '../../frame/LiveRegion';
import type { CommonProps, LoadingOption } from '../../frame/props';
import { useKeptFocus } from '../../frame/useKeptFocus';
import { OwnFigure } from '../../garden/OwnFigure';
import { useMessages } from '../../messages/useMessages';
import type { LetterOrder } from '../../picker/LetterPicker';
import { describeLetters } from '../../recall/Marks';
import { Recall } from '../../recall/Recall';
import { Waiting } from '../../recall/Waiting';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { useIsFirst } from '../../speech/useIsFirst';
import type { FigureProps } from '../flower/figure-props';
import { Look } from './Look';
import { PRACTICE_DEFAULTS, type PracticeMessages } from './messages';
import { Plant } from './Plant';
import { useQuestion, type Asking, type AskingOptions } from './useQuestion';

/** How practice looks and is played. */
export type PracticeOptions = CommonProps<PracticeMessages> &
  AskingOptions & {
    /** The order of the on-screen keys. The default is `alphabetical`. */
    letterOrder?: LetterOrder;
    /** A component of your own in place of the word's plant. Its `petals` are how well the word is known, 0 to 5. */
    figure?: ComponentType<FigureProps>;
    /** Takes focus on mount, so that typing works at once. */
    autoFocus?: boolean;
  };

type PracticeBoardProps = PracticeOptions &
  LoadingOption &
  Asking & {
    onNext: (correct: boolean) => void;
    /** Announced when there is no question. */
    news?: string;
    /** Shown below the question, or in place of it. */
    children?: ReactNode;
  };

const FIRST_CONTROL = 'input:not([readonly]),[data-part=next],[data-part=cover],[data-part=start]';

/** Asks for one word at a time. Which word, and what becomes of the answer, is its caller's business. */
export const PracticeBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, PracticeBoardProps>(
  function PracticeBoard(props, ref) {
    const { question, questionId, autoFocus, letterOrder, loading, figure: Own } = props;
    const messages = useMessages(PRACTICE_DEFAULTS, props.messages);
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
    const { language, speech, phase, correct, ...asked } = useQuestion(props);

    useKeptFocus(root, `${questionId} ${phase}`, FIRST_CONTROL);
    useEffect(() => {
      if (autoFocus && !loading) focusWithin(root.current, FIRST_CONTROL);
    }, [autoFocus, loading]);
    const { dictate, canSpeak: isDictated } = speech;
    useEffect(() => {
      if (holdsFocus(root.current)) dictate();
    }, [dictate, questionId]);
    const isFirst = useIsFirst(question && questionId);
    const isFirstLook = useIsFirst(question && phase === 'look' ? questionId : undefined);

    const word = question?.entry.word ?? '';
    const growth = asked.figure.petals;
    const figure =
      Own && typeof Own !== 'string' ? (
        <OwnFigure {...asked.figure} Own={Own} />
      ) : (
        <Plant word={word} growth={growth} label={messages.plant(growth)} isPleased={correct} />
      );

    function board(entry: WordEntry): ReactNode {
      const children = <SpeakButtons speech={speech} messages={messages} />;
      const shared = { entry, language, letterOrder, messages, figure, children, isDictated };
      if (phase === 'look') return <Look {...shared} isFirst={isFirstLook} onCover={asked.cover} />;
      return (
        <Recall
          key={questionId}
          {...shared}
          ignoreCase={props.ignoreCase}
          speak={props.speak}
          isFirst={isFirst}
          wasTold={phase === 'covered'}
          defaultAttempts={asked.attempts}
          onAttempt={asked.onAttempt}
          onAttemptsChange={asked.setAttempts}
          onPeek={asked.peek}
          onNext={() => props.onNext(!!correct)}
        />
      );
    }

    const marked = correct === undefined ? 'playing' : correct ? 'won' : 'lost';
    return (
      <GameFrame
        ref={root}
        host={props}
        game="practice"
        status={loading ? 'loading' : question ? marked : 'ready'}
        label={messages.practiceGame}
        lang={messages.language}
      >
        {loading && <Waiting {...{ figure, language, messages }} />}
        {question && board(question.entry)}
        {props.children}
        <LiveRegion id={`${questionId} ${phase}`}>
          {question && phase === 'look' ? (
            <>
              {`${messages.lookAndSay} `}
              <span lang={language} translate="no">{`${lettersOf(word, language).join('')}. `}</span>
              {describeLetters(word, language, messages)}
            </>
          ) : (
            props.news
          )}
        </LiveRegion>
      </GameFrame>
    );
  },
);
