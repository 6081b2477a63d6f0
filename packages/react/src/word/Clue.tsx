import { forwardRef, memo } from 'react';
import { blankWord, type WordEntry } from '@learn-em/core';
import { splitAroundWord } from '@learn-em/core/internal';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { GAME_DEFAULTS, type GameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';
import { Blanked } from './Blanked';
import { Translation, translationOf } from './Translation';

export function hasClue({ clue, sentence, emoji }: WordEntry): boolean {
  return !!(clue || sentence || emoji);
}

/** Whether a `<Clue>` may draw anything. A translation is no clue to count on, since a child may not know its language. */
export function hasClueCard(entry: WordEntry): boolean {
  return hasClue(entry) || !!translationOf(entry);
}

/** The clue, or else the sentence, to be read out with the word blanked. */
export function describeClue({ word, clue, sentence }: WordEntry, { blank }: GameMessages): string {
  return blankWord(clue || sentence || '', word, blank);
}

export type ClueProps = CommonProps<GameMessages, HTMLParagraphElement> & {
  /** The word with its clue, sentence, emoji and translation. With none of them, nothing is drawn. */
  entry: WordEntry;
  /** The word's language. The default is `en`. */
  language?: string;
  /** Shows the text whole, once the word is no secret. */
  revealed?: boolean;
};

/**
 * A word's picture, its clue or else its sentence, and a button for its translation, with the word blanked in each.
 * The picture is hidden from screen readers, which would read out its name, and so the answer.
 */
export const Clue: Published<ClueProps, HTMLParagraphElement> = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLParagraphElement, ClueProps>(function Clue(
    { entry, language = 'en', revealed, ...props },
    ref,
  ) {
    const messages = useMessages(GAME_DEFAULTS, props.messages);
    const root = useRoot(props, { className: 'le-part le-card le-clue', 'data-part': 'clue' });
    if (!hasClue(entry) && !translationOf(entry, revealed)) return null;
    const text = entry.clue || entry.sentence || '';
    const pieces = revealed ? [text] : splitAroundWord(text, entry.word);
    return (
      <p ref={ref} {...root}>
        {entry.emoji && (
          <span key={entry.emoji} className="le-picture" aria-hidden="true">
            {splitAroundWord(entry.emoji, entry.word).join('')}
          </span>
        )}
        {text && (
          <span key={pieces.join('_')} className="le-clue-text" lang={language} dir="auto" translate="no">
            <Blanked pieces={pieces} label={messages.blank} />
          </span>
        )}
        {entry.translation !== text && <Translation {...{ entry, revealed, messages }} />}
      </p>
    );
  }),
);
