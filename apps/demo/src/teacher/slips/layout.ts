import { listIdOf, type WordList } from '@learn-em/core';

/**
 * The printed width of one square of a code. A lesson's code has about 90 to 185 of them across, so the code's size
 * follows from its link. Half a millimetre is six dots of a 300 dpi printer.
 */
export const SQUARE_MM = 0.5;

/** What A4 and Letter both leave inside their margins, with a little to spare. */
export const PAGE_MM = { width: 182, height: 243 };

const MOST_PER_PAGE = 5;

export function slipsPerPage(slipHeightMm: number): number {
  return Math.max(1, Math.min(MOST_PER_PAGE, Math.floor(PAGE_MM.height / slipHeightMm)));
}

/** None is higher or better than another. */
const MARKS = ['●', '■', '▲', '◆', '○', '□', '△', '◇'];

/** A mark for each group's pile. They are dealt by the words, so that no mark comes to mean one group. */
export function marksOf(lists: readonly WordList[]): string[] {
  const ids = lists.map(listIdOf);
  const order = ids.map((_, index) => index).sort((a, b) => (ids[a] ?? '').localeCompare(ids[b] ?? ''));
  return ids.map((_, index) => {
    const place = order.indexOf(index);
    return (MARKS[place % MARKS.length] ?? '').repeat(1 + Math.floor(place / MARKS.length));
  });
}
