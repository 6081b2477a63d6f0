import { useMemo, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { capitalOf, fewerKeys, spellingKeys } from '@learn-em/core/internal';
import { holdsFocus } from '../frame/focus';
import { Icon } from '../frame/Icon';
import { classes } from '../frame/props';
import { LetterPicker, type LetterOrder } from '../picker/LetterPicker';
import { useSettings } from '../provider/useSettings';
import type { RecallMessages } from './messages';

type SpellingKeysProps = {
  word: string;
  language: string;
  letterOrder?: LetterOrder;
  /** Draws the whole alphabet, even for a child who has chosen fewer keys. */
  hasEveryKey?: boolean;
  disabled: boolean;
  messages: RecallMessages;
  /** Empty for the delete key. */
  onKey: (text: string) => void;
  /** The button that ends the bottom row, where a keyboard has Enter. */
  children?: ReactNode;
};

/** A tap leaves focus in the field, so that a physical Enter checks the word and does not repeat the key. */
function keepFocus(event: MouseEvent<HTMLElement>): void {
  if (holdsFocus(event.currentTarget.parentElement)) event.preventDefault();
}

/** The on-screen keyboard. */
export function SpellingKeys({
  word,
  language,
  disabled,
  messages,
  onKey,
  ...props
}: SpellingKeysProps): ReactElement {
  const letters = useMemo(() => spellingKeys(word, language).filter((key) => key !== ' '), [word, language]);
  const hasFewer = useSettings().fewerKeys && !props.hasEveryKey;
  const only = useMemo(
    () => (hasFewer ? fewerKeys(letters, word, language) : undefined),
    [hasFewer, letters, word, language],
  );
  const [isCapital, setIsCapital] = useState(false);

  function pick(letter: string): void {
    onKey(isCapital ? capitalOf(letter, language) : letter);
    setIsCapital(false);
  }

  const key = (
    part: string,
    label: string,
    icon: string,
    onClick: () => void,
    pressed?: boolean,
  ): ReactElement => (
    <button
      type="button"
      className={classes('le-button', pressed && 'le-primary')}
      data-part={part}
      data-repeats={part === 'delete' ? '' : undefined}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon path={icon} />
    </button>
  );

  return (
    <div
      role="presentation"
      className="le-soil le-keys"
      data-part="soil"
      data-capital={isCapital}
      onMouseDown={keepFocus}
    >
      <LetterPicker
        {...{ letters, only, language, disabled, messages }}
        letterOrder={props.letterOrder}
        onPick={pick}
      />
      <div className="le-row" dir="ltr">
        {key(
          'capital',
          messages.capitalKey,
          'M12 3l9 10h-5v7H8v-7H3z',
          () => setIsCapital(!isCapital),
          isCapital,
        )}
        {key('space', messages.spaceKey, 'M2 12v5h20v-5', () => pick(' '))}
        {key('delete', messages.deleteKey, 'M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6', () => onKey(''))}
        {props.children}
      </div>
    </div>
  );
}
