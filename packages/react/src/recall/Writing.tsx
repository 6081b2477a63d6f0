import { useEffect, useRef, useState } from 'react';
import type { CSSProperties, KeyboardEvent, ReactElement, ReactNode, RefObject } from 'react';
import type { WordEntry } from '@learn-em/core';
import { directionOf, graphemes } from '@learn-em/core/internal';
import { focusWithin } from '../frame/focus';
import { Icon } from '../frame/Icon';
import { LiveRegion } from '../frame/LiveRegion';
import { Text } from '../frame/Text';
import { useKeptFocus } from '../frame/useKeptFocus';
import { Scene } from '../garden/Scene';
import { languageAttributes } from '../messages/direction';
import type { LetterOrder } from '../picker/LetterPicker';
import { typedCharacter } from '../picker/typed-letter';
import { describeClue } from '../word/Clue';
import { PLAIN_INPUT } from '../word/plain-input';
import type { RecallMessages } from './messages';
import { SpellingKeys } from './SpellingKeys';

type WritingProps = {
  entry: WordEntry;
  /** The words that the field and the keys must suit. A test gives them all, and keeps every key, so that nothing hints at one. */
  words?: readonly WordEntry[];
  language: string;
  letterOrder?: LetterOrder;
  messages: RecallMessages;
  autoFocus?: boolean;
  /** The answer field, which holds its own text. The caller reads and clears it. */
  field: RefObject<HTMLInputElement | null>;
  defaultText?: string;
  onTextChange?: (text: string) => void;
  /** Turns the field and the keys off. */
  isDone?: boolean;
  /** The picture beside the word, of class `le-figure`. */
  figure?: ReactNode;
  /** What stands above the field, such as the clue. */
  cue: ReactNode;
  /** What is said and announced. `step` changes with each message, and then focus returns to the field. */
  says: ReactNode;
  step: string | number;
  /** The buttons beside the field. */
  children?: ReactNode;
  checkLabel: string;
  checkIcon: string;
  onCheck: () => void;
};

/** The screen on which a word is written, by the on-screen keys or a real keyboard. It marks nothing. */
export function Writing({
  entry,
  language,
  messages,
  autoFocus,
  field,
  isDone = false,
  step,
  onCheck,
  ...props
}: WritingProps): ReactElement {
  const words = props.words ?? [entry];
  const longest = Math.max(...words.map(({ word }) => word.length));
  const root = useRef<HTMLDivElement>(null);
  const [tapped, setTapped] = useState<string>();
  const [wantsKeyboard, setWantsKeyboard] = useState(false);

  useEffect(() => {
    if (autoFocus) focusWithin(field.current);
  }, [autoFocus, field]);
  useEffect(() => {
    // A browser puts the caret before text that was there from the start.
    const end = field.current?.value.length;
    if (end) field.current?.setSelectionRange(end, end);
  }, [field]);
  useKeptFocus(root, step, isDone ? '[data-part=next]' : 'input');

  function onKey(text: string): void {
    const input = field.current as HTMLInputElement;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const deleted = text || start < end ? '' : (graphemes(input.value.slice(0, start)).pop() ?? '');
    input.setRangeText(text, start - deleted.length, end, 'end');
    setTapped(input.value);
    props.onTextChange?.(input.value);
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
    if (!event.repeat) onCheck();
  }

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
        <div className="le-clue-space">{props.cue}</div>
        <div
          className="le-word"
          style={{ '--le-cells': `max(6, ${longest} * (0.7 + var(--le-spread, 0)))` } as CSSProperties}
        >
          <div>
            <input
              {...PLAIN_INPUT}
              ref={field}
              className="le-field"
              data-part="answer"
              aria-label={`${messages.writeWord} ${describeClue(entry, messages)}`.trim()}
              lang={language}
              dir={directionOf(entry.word)}
              defaultValue={props.defaultText}
              maxLength={120}
              readOnly={isDone}
              enterKeyHint="go"
              // A tablet's own keyboard would cover the game, so it waits until the field is tapped.
              inputMode={wantsKeyboard ? 'text' : 'none'}
              onInput={({ currentTarget }) => props.onTextChange?.(currentTarget.value)}
              onPointerDown={() => setWantsKeyboard(true)}
            />
          </div>
        </div>
        <LiveRegion id={step} className="le-card le-says">
          {props.says}
        </LiveRegion>
        <div className="le-row le-actions">{props.children}</div>
      </Scene>
      <SpellingKeys
        word={words.map(({ word }) => word).join(' ')}
        {...{ language, messages, onKey }}
        letterOrder={props.letterOrder}
        hasEveryKey={!!props.words}
        disabled={isDone}
      >
        <button
          type="button"
          className="le-button le-primary"
          data-part="check"
          {...languageAttributes(messages.language)}
          disabled={isDone}
          onClick={() => onCheck()}
        >
          <Text>{props.checkLabel}</Text>
          <Icon path={props.checkIcon} />
        </button>
      </SpellingKeys>
      <span aria-live="polite" className="le-unseen">
        {tapped !== undefined && <Text>{messages.youWrote(graphemes(tapped))}</Text>}
      </span>
    </div>
  );
}
