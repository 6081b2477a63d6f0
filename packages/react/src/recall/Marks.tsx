import { forwardRef, type CSSProperties } from 'react';
import type { SpellingMark } from '@learn-em/core';
import { directionOf, lettersOf } from '@learn-em/core/internal';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { useMessages } from '../messages/useMessages';
import { CHUNK_GAP, chunkAttributes, useChunks } from '../sounds/useChunks';
import { joinedText } from '../word/joining';
import { RECALL_DEFAULTS, type RecallMessages } from './messages';

/** A word, letter by letter, for a screen reader. */
export function describeLetters(word: string, language: string, messages: RecallMessages): string {
  return messages.wordSoFar(lettersOf(word, language).map((letter) => letter.trim() || messages.spaceKey));
}

/** The attempt and the word, letter by letter, for a screen reader. */
export function describeMarks(marks: readonly SpellingMark[], messages: RecallMessages): string {
  const spell = (side: 'typed' | 'expected'): string[] =>
    marks
      .flatMap((mark) => (mark.kind === 'swapped' ? [...mark[side]] : mark[side] || []))
      .map((letter) => letter.trim() || messages.spaceKey);
  const typed = spell('typed');
  return `${typed.length > 0 ? messages.youWrote(typed) : ''} ${messages.wordSoFar(spell('expected'))}`;
}

export type MarksProps = CommonProps<RecallMessages, HTMLParagraphElement> & {
  /** What `checkSpelling` or `useSpellingPractice` gave. */
  marks: readonly SpellingMark[];
  /** The word's language. The default is `en`. */
  language?: string;
};

/** The attempt above the word, in a column for each letter. */
export const Marks: Published<MarksProps, HTMLParagraphElement> = /* @__PURE__ */ forwardRef<
  HTMLParagraphElement,
  MarksProps
>(function Marks({ marks, language = 'en', ...props }, ref) {
  const messages = useMessages(RECALL_DEFAULTS, props.messages);
  const wordUpTo = (end?: number): string =>
    marks
      .slice(0, end)
      .map(({ expected }) => expected)
      .join('');
  const starts = useChunks(wordUpTo(), language, props.settings);
  const root = useRoot(props, {
    className: 'le-part le-card le-marks',
    'data-part': 'marks',
    role: 'img',
    'aria-label': describeMarks(marks, messages),
    style: { '--le-cells': marks.length + starts.length * CHUNK_GAP } as CSSProperties,
  });
  const cells = marks.flatMap(({ expected: text }) => (text ? { text, key: text } : []));
  const isBlank = marks.every(({ typed }) => !typed);
  let cell = 0;
  return (
    <p ref={ref} {...root}>
      <span lang={language} dir={directionOf(cells.map(({ text }) => text).join(''))} translate="no">
        {marks.map(({ kind, expected, typed }, index) => (
          <span
            key={index}
            data-part="mark"
            data-kind={isBlank ? undefined : kind}
            {...(expected && chunkAttributes(starts, wordUpTo(index).length))}
          >
            {!isBlank && <small>{typed}</small>}
            <span>{expected && joinedText(cells, cell++, () => false)}</span>
          </span>
        ))}
      </span>
    </p>
  );
});
