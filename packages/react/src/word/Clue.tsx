import { Fragment, memo, type ReactElement } from 'react';
import type { WordEntry } from '@learn-em/core';
import { splitAroundWord } from '@learn-em/core/internal';
import type { GameMessages } from '../messages/messages';

export function hasClue({ clue, sentence, emoji }: WordEntry): boolean {
  return !!(clue || sentence || emoji);
}

type ClueProps = {
  entry: WordEntry;
  language: string;
  messages: GameMessages;
  /** Shows the text whole, once the word is no secret. */
  revealed?: boolean;
};

/**
 * A word's picture, with its clue or else its sentence, the word blanked in either. The picture is hidden from
 * screen readers, which would read out its name, and so the answer.
 */
export const Clue = /* @__PURE__ */ memo(function Clue({
  entry,
  language,
  messages,
  revealed,
}: ClueProps): ReactElement | null {
  if (!hasClue(entry)) return null;
  const text = entry.clue || entry.sentence || '';
  const pieces = revealed ? [text] : splitAroundWord(text, entry.word);
  return (
    <p key={pieces.join('_')} className="le-card le-clue" data-part="clue">
      {entry.emoji && (
        <span className="le-picture" aria-hidden="true">
          {splitAroundWord(entry.emoji, entry.word).join('')}
        </span>
      )}
      {text && (
        <span lang={language} dir="auto" translate="no">
          {pieces.map((piece, index) => (
            <Fragment key={index}>
              {index > 0 && (
                <span role="img" aria-label={messages.blank}>
                  ___
                </span>
              )}
              {piece}
            </Fragment>
          ))}
        </span>
      )}
    </p>
  );
});
