import { forwardRef, type CSSProperties, type ReactElement } from 'react';
import { directionOf } from '@learn-em/core/internal';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { GAME_DEFAULTS, type GameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';
import { CHUNK_GAP, chunkAttributes, useChunks } from '../sounds/useChunks';
import { describeCells, type WordCell } from './cells';

export type WordProps = CommonProps<GameMessages> & {
  /** The word's letters and blanks, as `useFlowerGame` and `useSpellingPractice` give them. */
  cells: readonly WordCell[];
  /** The word's language. The default is `en`. */
  language?: string;
};

/** A word as letters and blanks, as large as its container allows. It holds no game state. */
export const Word: Published<WordProps> = /* @__PURE__ */ forwardRef<HTMLDivElement, WordProps>(function Word(
  { cells, language = 'en', ...props },
  ref,
) {
  const messages = useMessages(GAME_DEFAULTS, props.messages);
  // The chunks of a word that is partly hidden would hint at the rest.
  const isWhole = cells.every(({ state }) => state !== 'hidden');
  const starts = useChunks(isWhole ? cells.map(({ text }) => text).join('') : '', language, props.settings);
  const root = useRoot(props, {
    className: 'le-part le-word',
    'data-part': 'word',
    role: 'img',
    'aria-label': describeCells(cells, messages),
    style: { '--le-cells': cells.length + starts.length * CHUNK_GAP } as CSSProperties,
  });
  const direction =
    cells[0]?.rtlText === undefined ? directionOf(cells.map(({ text }) => text).join('')) : 'rtl';

  // A phrase wraps at its spaces before it wraps inside a word.
  const groups: ReactElement[][] = [[]];
  let place = 0;
  cells.forEach(({ text, state, rtlText }, index) => {
    groups[groups.length - 1]?.push(
      <span
        key={`${index}${state}${text}`}
        className="le-cell"
        data-part="cell"
        data-state={state}
        {...chunkAttributes(starts, place)}
      >
        {/* Preact would write an empty text again on every render, and so restyle each blank. */}
        {(rtlText ?? text) || null}
      </span>,
    );
    place += text.length;
    if (text === ' ') groups.push([]);
  });

  return (
    <div ref={ref} {...root}>
      <div lang={language} dir={direction} translate="no">
        {groups.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </div>
    </div>
  );
});
