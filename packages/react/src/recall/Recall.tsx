import { useEffect, useRef, useState } from 'react';
import type { CSSProperties, KeyboardEvent, ReactElement, ReactNode } from 'react';
import { blankWord, checkSpelling, type WordEntry } from '@learn-em/core';
import { directionOf, graphemes, withAttempt, type Attempts } from '@learn-em/core/internal';
import { focusWithin } from '../frame/focus';
import { LiveRegion } from '../frame/LiveRegion';
import { NextButton } from '../frame/NextButton';
import { Text } from '../frame/Text';
import { useKeptFocus } from '../frame/useKeptFocus';
import { Scene } from '../garden/Scene';
import { gameMessages, mergeMessages } from '../messages/messages';
import type { LetterOrder } from '../picker/LetterPicker';
import { typedCharacter } from '../picker/typed-letter';
import { Clue } from '../word/Clue';
import { PLAIN_INPUT } from '../word/plain-input';
import { describeMarks, Marks } from './Marks';
import { recallMessages, type RecallMessages } from './messages';
import { SpellingKeys } from './SpellingKeys';
import { tipsFor } from './tips';

export type RecallAttempt = { correct: boolean; typed: string; mistakes: number; helped?: boolean };

export type RecallProps = {
  entry: WordEntry;
  language: string;
  ignoreCase?: boolean;
  letterOrder?: LetterOrder;
  messages?: Partial<RecallMessages>;
  autoFocus?: boolean;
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
export function Recall({ entry, language, ignoreCase, autoFocus, ...props }: RecallProps): ReactElement {
  const messages = mergeMessages<RecallMessages>(gameMessages, recallMessages, props.messages);
  const root = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [{ attempts, checks, wasEmpty }, setStep] = useState({
    attempts: props.defaultAttempts ?? [],
    checks: 0,
    wasEmpty: false,
  });
  const [tapped, setTapped] = useState<string>();
  const [wantsKeyboard, setWantsKeyboard] = useState(false);
  const latest = attempts[attempts.length - 1];
  const checked =
    latest === undefined ? undefined : checkSpelling(entry.word, latest, { language, ignoreCase });
  const isDone = !!checked?.correct;
  const miss = isDone ? undefined : checked?.marks;
  const done = attempts.length > 1 ? 'putRight' : 'spelledRight';
  const says = isDone ? done : wasEmpty ? 'nothingWritten' : 'writeWord';
  const [resumedText] = useState(isDone ? entry.word : undefined);
  const isUntouched = checks === 0 && !checked;

  useEffect(() => {
    if (autoFocus) focusWithin(field.current);
  }, [autoFocus]);
  useKeptFocus(root, checks, isDone ? '[data-part=next]' : 'input');

  function check(givesUp?: boolean): void {
    const input = field.current as HTMLInputElement;
    const typed = input.value.trim().normalize();
    if (!typed && !givesUp) return setStep({ attempts, checks: checks + 1, wasEmpty: true });
    const { correct, marks } = checkSpelling(entry.word, typed, { language, ignoreCase });
    input.value = correct ? entry.word : '';
    const next = withAttempt(attempts, typed);
    setStep({ attempts: next, checks: checks + 1, wasEmpty: false });
    const mistakes = marks.filter(({ kind }) => kind !== 'right').length;
    if (!miss) props.onAttempt({ correct, typed, mistakes, ...(givesUp && !correct && { helped: true }) });
    props.onAttemptsChange?.(next);
  }

  function onKey(text: string): void {
    const input = field.current as HTMLInputElement;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const deleted = text || start < end ? '' : (graphemes(input.value.slice(0, start)).pop() ?? '');
    input.setRangeText(text, start - deleted.length, end, 'end');
    setTapped(input.value);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key = '' } = event;
    if (isDone) return;
    if (event.repeat && key.length === 1) event.preventDefault();
    // Moving focus during the key press makes the browser type it into the field.
    if (typedCharacter(event) || /^(Dead|Backspace)$/.test(key)) focusWithin(field.current);
    // Safari ends a composition before the Enter that confirms it, and marks that Enter with code 229.
    const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (key !== 'Enter' || isComposing || (event.target as Element).closest('button')) return;
    event.preventDefault();
    if (!event.repeat) check();
  }

  const unseen = miss ? describeMarks(miss, messages) : '';
  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- it only passes keys on to the field
    <div
      ref={root}
      tabIndex={-1}
      className="le-recall"
      data-part="recall"
      data-done={isDone}
      onKeyDown={onKeyDown}
    >
      <Scene className="le-flower">
        {props.figure}
        <div className="le-clue-space">
          {miss ? (
            <Marks key={checks} marks={miss} language={language} messages={messages} />
          ) : (
            <Clue entry={entry} language={language} messages={messages} revealed={isDone} />
          )}
        </div>
        <div
          className="le-word"
          style={{ '--le-cells': Math.max(6, entry.word.length * 0.7) } as CSSProperties}
        >
          <div>
            <input
              {...PLAIN_INPUT}
              ref={field}
              className="le-field"
              data-part="answer"
              aria-label={`${messages.writeWord} ${blankWord(entry.clue || entry.sentence || '', entry.word, messages.blank)}`.trim()}
              lang={language}
              dir={directionOf(entry.word)}
              defaultValue={resumedText}
              maxLength={120}
              readOnly={isDone}
              enterKeyHint="go"
              // A tablet's own keyboard would cover the game, so it waits until the field is tapped.
              inputMode={wantsKeyboard ? 'text' : 'none'}
              onPointerDown={() => setWantsKeyboard(true)}
            />
          </div>
        </div>
        <LiveRegion id={checks} className="le-card le-says">
          {isUntouched && <span className="le-unfocused">{messages.tapToPlay}</span>}
          <span className={isUntouched ? 'le-focused' : undefined}>
            {miss && says === 'writeWord'
              ? messages.writeAgain(tipsFor(miss, language, messages))
              : messages[says]}
          </span>
          <span className="le-unseen">{unseen}</span>
        </LiveRegion>
        <div className="le-row le-actions">
          {props.children}
          {!miss && !isDone && (
            <button
              type="button"
              className="le-button"
              data-part="hint"
              onClick={props.onPeek ?? (() => check(true))}
            >
              <Text>{messages.showWord}</Text>
            </button>
          )}
          {isDone && <NextButton label={messages.next} onClick={props.onNext} />}
        </div>
      </Scene>
      <SpellingKeys
        word={entry.word}
        {...{ language, messages, onKey }}
        letterOrder={props.letterOrder}
        disabled={isDone}
      >
        <button
          type="button"
          className="le-button le-primary"
          data-part="check"
          disabled={isDone}
          onClick={() => check()}
        >
          <Text>{messages.checkWord}</Text>
        </button>
      </SpellingKeys>
      <span aria-live="polite" className="le-unseen">
        {tapped !== undefined && <Text>{messages.youWrote(graphemes(tapped))}</Text>}
      </span>
    </div>
  );
}
