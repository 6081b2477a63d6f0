import { forwardRef, useEffect, useImperativeHandle, useRef, useState, type ReactNode } from 'react';
import type { RoundResult } from '@learn-em/core';
import { languageFor, lettersOf, type Turn } from '@learn-em/core/internal';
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
  turn: Turn | undefined;
  /** Differs for every turn, and for whatever is shown between sittings. */
  turnId: string;
  language: string | undefined;
  onResult: (result: RoundResult) => void;
  onNext: (correct: boolean) => void;
  /** Announced when there is no turn. */
  news?: string;
  /** Shown below the turn, or in place of it. */
  children?: ReactNode;
};

/** `cued` is writing a word that has not been shown. */
type Step = { turnId: string; phase: 'cued' | 'look' | 'covered'; hints: number; correct?: boolean };

const FIRST_CONTROL = 'input,[data-part=cover],[data-part=start]';

/** Asks for one word at a time. Which word, and what becomes of the answer, is its caller's business. */
export const PracticeBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, PracticeBoardProps>(
  function PracticeBoard({ turn, turnId, speak = true, autoFocus, letterOrder, ...props }, ref) {
    const messages = withPracticeMessages(props.messages);
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
    const language = languageFor(turn?.entry.word ?? '', props.language);
    const speech = useSpeech(turn?.entry, language, speak);

    const [stored, setStep] = useState<Step>();
    let step: Step = stored?.turnId === turnId ? stored : { turnId, phase: 'cued', hints: 0 };
    // Stored, so that a voice that comes late does not snatch the word away.
    const needsLook = turn && (turn.isNew || !(speech.canSpeak || hasClue(turn.entry)));
    if (needsLook && step.phase === 'cued' && step.correct === undefined)
      setStep((step = { ...step, phase: 'look' }));
    const { phase, hints, correct } = step;

    useKeptFocus(root, `${turnId} ${phase}`, FIRST_CONTROL);
    useEffect(() => {
      if (autoFocus) focusWithin(root.current, FIRST_CONTROL);
    }, [autoFocus]);
    const { say } = speech;
    useEffect(() => {
      if (holdsFocus(root.current)) say();
    }, [say, turnId]);

    function board({ entry, ...plant }: Turn): ReactNode {
      const growth = correct ? plant.growthIfRight : plant.growth;
      const figure = (
        <Plant word={entry.word} growth={growth} label={messages.plant(growth)} isPleased={correct} />
      );
      const children = <SpeakButtons speech={speech} messages={messages} />;
      const shared = { entry, language, letterOrder, messages, figure, children };
      if (phase === 'look')
        return <Look {...shared} onCover={() => setStep({ ...step, phase: 'covered' })} />;

      function onAttempt(attempt: RecallAttempt): void {
        setStep({ ...step, correct: attempt.correct });
        props.onResult({ game: 'practice', word: entry.word, language, source: 'recall', hints, ...attempt });
      }
      // A child who cannot hear the word or make out its clue has not misspelled it, and may look first.
      const onPeek = phase === 'cued' ? () => setStep({ ...step, phase: 'look', hints: 1 }) : undefined;
      return (
        <Recall
          key={turnId}
          {...shared}
          {...{ onAttempt, onPeek }}
          ignoreCase={props.ignoreCase}
          onNext={() => props.onNext(!!correct)}
        />
      );
    }

    const lookedAt = turn && phase === 'look' ? lettersOf(turn.entry.word, language) : undefined;
    const spelledOut =
      lookedAt && messages.wordSoFar(lookedAt.map((letter) => letter.trim() || messages.spaceKey));
    return (
      <GameFrame
        ref={root}
        game="practice"
        status={!turn ? 'ready' : correct === undefined ? 'playing' : correct ? 'won' : 'lost'}
        label={messages.practiceGame}
        lang={messages.language}
        theme={props.theme}
        className={props.className}
        style={props.style}
      >
        {turn && board(turn)}
        {props.children}
        <LiveRegion id={`${turnId} ${phase}`}>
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
