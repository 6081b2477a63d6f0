import { memo, type ReactElement } from 'react';

type LetterKeyProps = {
  letter: string;
  state: 'unused' | 'correct' | 'wrong';
  /** The name of a used key. An unused one is named by its letter. */
  label: string | undefined;
  language: string;
  isTabStop: boolean;
  disabled: boolean | undefined;
};

/** One key. The picker listens for all of them, so that a guess draws only the key that it changes. */
export const LetterKey = /* @__PURE__ */ memo(function LetterKey({
  letter,
  state,
  ...props
}: LetterKeyProps): ReactElement {
  return (
    <button
      type="button"
      className="le-key"
      data-part="letter"
      data-letter={letter}
      data-state={state}
      lang={props.language}
      translate="no"
      tabIndex={props.isTabStop ? 0 : -1}
      disabled={props.disabled}
      // A used key stays focusable, or pressing it would drop focus out of the game.
      aria-disabled={state !== 'unused' || undefined}
      aria-label={props.label}
    >
      {letter}
    </button>
  );
});
