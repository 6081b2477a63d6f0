import { useState, type MouseEvent, type ReactElement } from 'react';
import type { WordEntry } from '@learn-em/core';
import { splitTranslation } from '@learn-em/core/internal';
import { focusWithin } from '../frame/focus';
import { Icon } from '../frame/Icon';
import { TRANSLATE } from '../frame/icons';
import { gameMessages, type GameMessages } from '../messages/messages';
import { Blanked } from './Blanked';

/** A word's translation, cut where it gives the word away. One that is nothing but the word has nothing to show. */
export function translationOf({ word, translation }: WordEntry, revealed?: boolean): string[] | undefined {
  if (!translation?.trim()) return undefined;
  const pieces = revealed ? [translation] : splitTranslation(translation, word);
  return /[\p{L}\p{N}]/u.test(pieces.join('')) ? pieces : undefined;
}

type TranslationProps = {
  entry: WordEntry;
  /** Shows it whole, once the word is no secret. */
  revealed?: boolean;
  messages: GameMessages;
};

/** A button that shows the word in the child's home language, on a line of its own. Put it in a row that wraps. */
export function Translation({ entry, revealed, messages }: TranslationProps): ReactElement | null {
  const [openFor, setOpenFor] = useState<string>();
  const pieces = translationOf(entry, revealed);
  if (!pieces) return null;
  const isOpen = openFor === entry.word;
  const label = messages.showTranslation ?? gameMessages.showTranslation;

  function toggle({ currentTarget, detail }: MouseEvent): void {
    setOpenFor(isOpen ? undefined : entry.word);
    // After a tap, the next Enter is meant for the game.
    if (detail > 0) focusWithin(currentTarget.closest<HTMLElement>('[data-game]'), 'input:enabled');
  }

  return (
    <>
      <button
        type="button"
        className="le-button le-translate"
        data-part="translate"
        aria-label={label}
        title={label}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <Icon path={TRANSLATE} />
      </button>
      <span aria-live="polite" className={isOpen ? 'le-translation' : 'le-unseen'}>
        {isOpen && (
          // An empty language is HTML's word for an unknown one.
          <span key={pieces.join('_')} data-part="translation" lang="" dir="auto" translate="no">
            <Blanked pieces={pieces} label={messages.blank} />
          </span>
        )}
      </span>
    </>
  );
}
