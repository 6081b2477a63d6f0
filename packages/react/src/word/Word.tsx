import type { CSSProperties, ReactElement } from 'react';
import { directionOf, type Cell } from '@learn-em/core/internal';
import type { GameMessages } from '../messages/messages';
import { showCells, type WordCell } from './cells';
import { joinedText } from './joining';

type WordProps = {
  cells: readonly Cell[];
  stateOf: (key: string, index: number) => WordCell['state'];
  language: string;
  messages: GameMessages;
};

export function describeCells(cells: readonly WordCell[], messages: GameMessages): string {
  return messages.wordSoFar(cells.map(({ text }) => text || messages.blank));
}

/** A word as letters and blanks. A hidden letter is nowhere in the page. */
export function Word({ cells, stateOf, language, messages }: WordProps): ReactElement {
  const shown = showCells(cells, stateOf);
  const isShown = (index: number): boolean => !!shown[index]?.text;

  // A phrase wraps at its spaces before it wraps inside a word.
  const groups: ReactElement[][] = [[]];
  shown.forEach(({ text, state }, index) => {
    groups[groups.length - 1]?.push(
      <span key={`${index}${state}${text}`} className="le-cell" data-part="cell" data-state={state}>
        {text && joinedText(cells, index, isShown)}
      </span>,
    );
    if (text === ' ') groups.push([]);
  });

  return (
    <div
      className="le-word"
      data-part="word"
      role="img"
      aria-label={describeCells(shown, messages)}
      style={{ '--le-cells': cells.length } as CSSProperties}
    >
      <div lang={language} dir={directionOf(cells.map(({ text }) => text).join(''))} translate="no">
        {groups.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </div>
    </div>
  );
}
