import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { focusWithin } from '../../frame/focus';
import { Icon } from '../../frame/Icon';
import { TICK } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { PLAIN_INPUT } from '../../word/plain-input';
import type { FlowerMessages } from './messages';

type LetterFieldProps = {
  /** What was typed for an earlier round is dropped. */
  round: number;
  wrong: string[];
  language: string;
  disabled: boolean;
  messages: FlowerMessages;
  onGuess: (letter: string) => void;
};

/**
 * A field for one letter, and its button. It has no `maxLength`, which would cut off Welsh ll and break input
 * methods, and no form, which a sandboxed frame would never submit.
 */
export function LetterField({
  round,
  wrong,
  language,
  disabled,
  messages,
  onGuess,
}: LetterFieldProps): ReactElement {
  const [held, setHeld] = useState({ round, text: '' });
  const text = held.round === round ? held.text : '';
  const field = useRef<HTMLInputElement>(null);

  function submit(): void {
    setHeld({ round, text: '' });
    focusWithin(field.current);
    onGuess(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key.length === 1) event.preventDefault();
    // Safari ends a composition before the Enter that confirms it, and marks that Enter with code 229.
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (!event.repeat) submit();
  }

  return (
    <div className="le-guess">
      <input
        {...PLAIN_INPUT}
        ref={field}
        className="le-field"
        data-part="answer"
        aria-label={messages.letterField}
        enterKeyHint="go"
        lang={language}
        value={text}
        disabled={disabled}
        onChange={(event) => setHeld({ round, text: event.currentTarget.value })}
        onKeyDown={onKeyDown}
      />
      <button
        type="button"
        className="le-button le-primary"
        data-part="check"
        disabled={disabled}
        onClick={submit}
      >
        <Icon path={TICK} />
        <Text>{messages.guess}</Text>
      </button>
      <p className="le-card" data-part="wrong-letters" translate="no">
        {wrong.length > 0 && <Text>{messages.wrongGuesses(wrong)}</Text>}
      </p>
    </div>
  );
}
