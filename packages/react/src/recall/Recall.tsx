import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { WordEntry } from '@learn-em/core';
import { withAttempt, type Attempts } from '@learn-em/core/internal';
import { Button } from '../frame/Button';
import { EYE, TICK } from '../frame/icons';
import { NextButton } from '../frame/NextButton';
import { useMessages } from '../messages/useMessages';
import type { LetterOrder } from '../picker/LetterPicker';
import { useWhy } from '../sounds/useWhy';
import { WhySentence } from '../sounds/WhySentence';
import { cueToRead, wholeClueToRead } from '../speech/phrases';
import { ReadAloud } from '../speech/ReadAloud';
import { useChime } from '../speech/useChime';
import type { ReadAloudOptions } from '../speech/useReadAloud';
import { Clue } from '../word/Clue';
import { describeMarking, judgeAttempt, markAttempts, type RecallAttempt } from './marking';
import { describeMarks, Marks } from './Marks';
import { RECALL_DEFAULTS, type RecallMessages } from './messages';
import { Writing } from './Writing';

export type RecallProps = {
  entry: WordEntry;
  language: string;
  ignoreCase?: boolean;
  letterOrder?: LetterOrder;
  messages?: Partial<RecallMessages>;
  autoFocus?: boolean;
  /** `false` leaves out the button that says why a spelling was wrong. */
  speak?: boolean;
  /** The game says its word, so the word is read with its clue. */
  isDictated?: boolean;
  /** She has just heard the sentence, and only the word is read again unasked. */
  wasTold?: boolean;
  /** This is her first word, so the voice names the buttons unasked. */
  isFirst?: boolean;
  /** The picture beside the word, of class `le-figure`. */
  figure?: ReactNode;
  /** More controls, such as the speaker buttons. */
  children?: ReactNode;
  /** Called once, for the first attempt. Writing the word properly afterwards is copying, not recall. */
  onAttempt: (attempt: RecallAttempt) => void;
  /** What has been written already, to resume at the marks or at the end. */
  defaultAttempts?: Attempts;
  onAttemptsChange?: (attempts: Attempts) => void;
  onNext: () => void;
  /** Takes over "Show me", which otherwise counts as a miss. */
  onPeek?: () => void;
};

/**
 * Write a covered word from memory, see the marks, and put a miss right. It fills a `GameFrame`, and asks for
 * one word: give it a new `key` for the next.
 */
export function Recall({ entry, language, ignoreCase, ...props }: RecallProps): ReactElement {
  const messages = useMessages(RECALL_DEFAULTS, props.messages);
  const field = useRef<HTMLInputElement>(null);
  const [{ attempts, checks, wasEmpty }, setStep] = useState({
    attempts: props.defaultAttempts ?? [],
    checks: 0,
    wasEmpty: false,
  });
  const rules = { language, ignoreCase };
  const marking = markAttempts(entry.word, attempts, rules);
  const { isDone, miss } = marking;
  const why = useWhy(
    { ...rules, word: entry.word, attempt: wasEmpty ? undefined : marking.missed },
    messages,
  );
  const [resumedText] = useState(isDone ? entry.word : undefined);
  const isUntouched = checks === 0 && attempts.length === 0;
  const said = describeMarking(marking, wasEmpty, language, messages);
  const chime = useChime();

  function reading(): Pick<ReadAloudOptions, 'phrases' | 'news'> {
    // A reason reads itself, by its own button.
    if (why.reason || why.isComing) return { phrases: [] };
    const { isDictated = false, wasTold, isFirst } = props;
    if (isDone) {
      const phrases = [said, wholeClueToRead(entry, language), messages.nextGuide];
      return { phrases, news: [said, isFirst && messages.nextGuide] };
    }
    if (miss) return { phrases: [said, { text: entry.word, language }] };
    const cue = cueToRead(entry, language, messages, isDictated);
    const told = isDictated && wasTold ? [{ text: entry.word, language }] : cue;
    const news = wasEmpty ? [said] : [...told, said, isFirst && messages.checkGuide];
    return { phrases: [...cue, said, messages.checkGuide], news };
  }

  function check(givesUp?: boolean): void {
    const input = field.current as HTMLInputElement;
    const attempt = judgeAttempt(entry.word, input.value, rules, givesUp);
    if (!attempt.typed && !givesUp) return setStep({ attempts, checks: checks + 1, wasEmpty: true });
    input.value = attempt.correct ? entry.word : '';
    const next = withAttempt(attempts, attempt.typed);
    setStep({ attempts: next, checks: checks + 1, wasEmpty: false });
    if (attempt.correct || !givesUp) chime(attempt.correct ? 'right' : 'wrong');
    if (!miss) props.onAttempt(attempt);
    props.onAttemptsChange?.(next);
  }

  return (
    <Writing
      {...{ entry, language, messages, field, isDone }}
      letterOrder={props.letterOrder}
      autoFocus={props.autoFocus}
      figure={props.figure}
      defaultText={resumedText}
      step={checks}
      cue={
        <>
          <ReadAloud {...reading()} newsId={checks} {...{ language, messages }} />
          {miss ? (
            <Marks key={checks} marks={miss} language={language} messages={messages} />
          ) : (
            <Clue entry={entry} language={language} messages={messages} revealed={isDone} />
          )}
        </>
      }
      says={
        !why.isComing && (
          <>
            {isUntouched && <span className="le-unfocused">{messages.tapToPlay}</span>}
            <span className={isUntouched ? 'le-focused' : undefined}>
              {why.reason ? (
                <WhySentence reason={why.reason} speak={props.speak} asksAgain {...{ language, messages }} />
              ) : (
                said
              )}
            </span>
            <span className="le-unseen">{miss ? describeMarks(miss, messages) : ''}</span>
          </>
        )
      }
      checkLabel={messages.checkWord}
      checkIcon={TICK}
      onCheck={check}
    >
      {props.children}
      {!miss && !isDone && (
        <Button part="hint" icon={EYE} onClick={props.onPeek ?? (() => check(true))}>
          {messages.showWord}
        </Button>
      )}
      {isDone && <NextButton label={messages.next} onClick={props.onNext} />}
    </Writing>
  );
}
