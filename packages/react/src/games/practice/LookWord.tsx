import type { CSSProperties, ReactElement } from 'react';
import { splitFocus, type WordEntry } from '@learn-em/core';
import { cellsOf } from '@learn-em/core/internal';
import { SoundButtons, takesSoundButtons } from '../../sounds/SoundButtons';
import { CHUNK_GAP, useChunks } from '../../sounds/useChunks';
import { useSounds } from '../../sounds/useSounds';
import { showCells } from '../../word/cells';
import { Word } from '../../word/Word';
import type { PracticeMessages } from './messages';

type LookWordProps = { entry: WordEntry; language: string; messages: PracticeMessages };

/** A letter's width in em, with a little to spare for a word full of m and w. */
const LETTER_WIDTH = 0.7;

/** The word to be learnt, with its sound buttons and its tricky part: the teacher's, or else the one that we find. */
export function LookWord({ entry, language, messages }: LookWordProps): ReactElement {
  const { word } = entry;
  const isEnglish = takesSoundButtons(word, language);
  const { sounds } = useSounds(isEnglish);
  const gaps = useChunks(word, language).length * CHUNK_GAP;
  const cells = cellsOf(word, language);
  const hasFocus = !!splitFocus(entry);
  if (!isEnglish && !hasFocus)
    return <Word cells={showCells(cells, () => 'found')} {...{ language, messages }} />;
  return (
    <div
      className="le-word"
      data-part="word"
      style={
        {
          '--le-cells': `calc(${cells.length + gaps} * (${LETTER_WIDTH} + var(--le-spread, 0)))`,
        } as CSSProperties
      }
    >
      <div>
        <SoundButtons
          {...{ word, language, messages }}
          focus={hasFocus ? entry.focus : sounds?.findFocus(word, { language })}
        />
      </div>
    </div>
  );
}
