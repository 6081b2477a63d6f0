import type { ReactElement } from 'react';
import { splitFocus, type WordEntry } from '@learn-em/core';
import { Chunks } from '../word/Chunks';

type FocusedWordProps = {
  entry: WordEntry;
  /** Without it, the word is never cut into chunks. */
  language?: string;
  /** The element round the letters of its pattern. */
  Focus?: 'mark' | 'u';
};

/** A word with the letters of its pattern marked, and in chunks for a child who has chosen them. */
export function FocusedWord({ entry, language = '', Focus = 'mark' }: FocusedWordProps): ReactElement {
  const pieces = splitFocus(entry) ?? [{ text: entry.word, isFocus: false }];
  const texts = pieces.map(({ text }) => text);
  const word = texts.join('');
  return (
    <>
      {pieces.map(({ text, isFocus }, at) => {
        const from = texts.slice(0, at).join('').length;
        const letters = <Chunks key={at} {...{ word, language, from }} to={from + text.length} />;
        return isFocus ? (
          <Focus key={at} data-part="focus">
            {letters}
          </Focus>
        ) : (
          letters
        );
      })}
    </>
  );
}
