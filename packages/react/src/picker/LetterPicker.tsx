import { forwardRef, useMemo, useState } from 'react';
import type { CSSProperties, KeyboardEvent, ReactElement, SyntheticEvent } from 'react';
import { alphabetOf, directionOf, keyLayout, lowerCase } from '@learn-em/core/internal';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { useSettings } from '../provider/useSettings';
import { useMessages } from '../messages/useMessages';
import { keyAfter } from './arrow-keys';
import { LetterKey } from './LetterKey';
import { pickerMessages, type LetterPickerMessages } from './messages';

export type LetterOrder = 'alphabetical' | 'keyboard';

export type LetterPickerProps = CommonProps<LetterPickerMessages> & {
  /** Letters to mark as right. */
  correct?: readonly string[];
  /** Letters to mark as wrong. */
  wrong?: readonly string[];
  /** An unmarked key was pressed. */
  onPick?: (letter: string) => void;
  /** A marked key was pressed. */
  onRepeat?: (letter: string) => void;
  /** Whose alphabet to show. The default is `en`. */
  language?: string;
  /** The keys, in place of the language's alphabet. */
  letters?: readonly string[];
  /** The only unmarked keys to draw. The others leave their places empty, so that no letter moves. */
  only?: readonly string[];
  /** The default is `alphabetical`. */
  letterOrder?: LetterOrder;
  /** Turns every key off. */
  disabled?: boolean;
};

const DEFAULTS = [pickerMessages];

const letterAt = ({ target }: SyntheticEvent): string => (target as HTMLElement).dataset.letter ?? '';

/** The alphabet as buttons, with one tab stop and arrow keys. It holds no game state. */
export const LetterPicker: Published<LetterPickerProps> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  LetterPickerProps
>(function LetterPicker({ correct = [], wrong = [], language = 'en', only, disabled, ...props }, ref) {
  const messages = useMessages(DEFAULTS, props.messages);
  const isKeyboard = (useSettings(props.settings).letterOrder ?? props.letterOrder) === 'keyboard';
  const given = props.letters;
  const { rows, columns } = useMemo(
    () => keyLayout(given ?? (alphabetOf(language) ?? alphabetOf('en'))?.letters ?? [], language, isKeyboard),
    [given, language, isKeyboard],
  );
  const letters = rows.flatMap(({ keys }) => keys);
  // A keyboard's rows are where the fingers find them, whichever way the script runs.
  const direction = props.dir ?? (isKeyboard ? 'ltr' : directionOf(letters.join('')));
  const [visited, setVisited] = useState('');

  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const keys = [...event.currentTarget.querySelectorAll('button')];
    const next = keyAfter(event.key, keys, event.target as HTMLElement, direction === 'rtl');
    if (next) event.preventDefault();
    next?.focus();
  }

  const marks = new Map<string, 'correct' | 'wrong'>();
  for (const letter of wrong) marks.set(lowerCase(letter, language), 'wrong');
  for (const letter of correct) marks.set(lowerCase(letter, language), 'correct');

  // A letter that was typed on a real keyboard gets its key, to show how it went.
  const isDrawn = (letter: string): boolean => !only || only.includes(letter) || marks.has(letter);
  const tabStop = letters.includes(visited) && isDrawn(visited) ? visited : letters.find(isDrawn);

  function press(event: SyntheticEvent): void {
    const letter = letterAt(event);
    if (letter && !disabled) (marks.has(letter) ? props.onRepeat : props.onPick)?.(letter);
  }

  function key(letter: string): ReactElement {
    if (!isDrawn(letter)) return <span key={letter} className="le-no-key" />;
    const mark = marks.get(letter);
    return (
      <LetterKey
        key={letter}
        letter={letter}
        state={mark ?? 'unused'}
        label={mark && messages[`${mark}Letter`](letter)}
        language={language}
        isTabStop={letter === tabStop}
        disabled={disabled}
      />
    );
  }

  const [narrow, middle, wide] = columns;
  const root = useRoot(props, {
    role: 'toolbar',
    'aria-label': messages.letters,
    dir: direction,
    className: 'le-picker',
    style: { '--le-narrow': narrow, '--le-middle': middle, '--le-wide': wide } as CSSProperties,
    'data-part': 'picker',
    'data-repeats': '',
    onKeyDown: moveFocus,
    onFocus: (event: SyntheticEvent) => setVisited(letterAt(event)),
    onClick: press,
  });
  return (
    <div ref={ref} {...root}>
      {rows.map(({ keys, indent }, index) => (
        <div
          key={index}
          className={indent === undefined ? undefined : 'le-flush'}
          style={{ '--le-indent': indent } as CSSProperties}
        >
          {keys.map(key)}
        </div>
      ))}
    </div>
  );
});
