import type { CSSProperties, ReactElement } from 'react';
import type { SpellingMark } from '@learn-em/core';
import { directionOf } from '@learn-em/core/internal';
import { joinedText } from '../word/joining';
import type { RecallMessages } from './messages';

/** The attempt and the word, letter by letter, for a screen reader. */
export function describeMarks(marks: SpellingMark[], messages: RecallMessages): string {
  const spell = (side: 'typed' | 'expected'): string[] =>
    marks
      .flatMap((mark) => (mark.kind === 'swapped' ? [...mark[side]] : mark[side] || []))
      .map((letter) => letter.trim() || messages.spaceKey);
  const typed = spell('typed');
  return `${typed.length > 0 ? messages.youWrote(typed) : ''} ${messages.wordSoFar(spell('expected'))}`;
}

type MarksProps = { marks: SpellingMark[]; language: string; messages: RecallMessages };

/** The attempt above the word, in a column for each letter. */
export function Marks({ marks, language, messages }: MarksProps): ReactElement {
  const cells = marks.flatMap(({ expected: text }) => (text ? { text, key: text } : []));
  const isBlank = marks.every(({ typed }) => !typed);
  let cell = 0;
  return (
    <p
      className="le-card le-marks"
      data-part="marks"
      role="img"
      aria-label={describeMarks(marks, messages)}
      style={{ '--le-cells': marks.length } as CSSProperties}
    >
      <span lang={language} dir={directionOf(cells.map(({ text }) => text).join(''))} translate="no">
        {marks.map(({ kind, expected, typed }, index) => (
          <span key={index} data-part="mark" data-kind={isBlank ? undefined : kind}>
            {!isBlank && <small>{typed}</small>}
            <span>{expected && joinedText(cells, cell++, () => false)}</span>
          </span>
        ))}
      </span>
    </p>
  );
}
