import type { Cell } from '@learn-em/core/internal';

/** One place in a word, as a child sees it. */
export type WordCell = {
  /** Empty while it is hidden. */
  text: string;
  /** `given` shows from the start, like a hyphen. `missed` shows because the round was lost. */
  state: 'given' | 'hidden' | 'found' | 'missed';
};

/** Cells for display. `stateOf` decides each one that has a letter, and a hidden one loses its text. */
export function showCells(
  cells: readonly Cell[],
  stateOf: (key: string, index: number) => WordCell['state'],
): WordCell[] {
  return cells.map(({ text, key }, index) => {
    const state = key === null ? 'given' : stateOf(key, index);
    return { text: state === 'hidden' ? '' : text, state };
  });
}
