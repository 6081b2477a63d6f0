import type { Cell } from '@learn-em/core/internal';

const JOINER = '\u200d';

const isArabic = (cell: Cell | undefined): cell is Cell => !!cell?.key && /^\p{sc=Arab}/u.test(cell.text);

function joins(first: Cell | undefined, second: Cell | undefined): boolean {
  return (
    isArabic(first) && isArabic(second) && !/^[ءآأؤإاةدذرزوٱڈڑژۀے]/.test(first.text) && second.key !== 'ء'
  );
}

/**
 * A cell's text with joiners on the sides where it joins its neighbours, so that an Arabic letter takes the
 * shape that it has in the word, even beside a blank or in an element of its own.
 */
export function joinedText(
  cells: readonly Cell[],
  index: number,
  isShown: (index: number) => boolean,
): string {
  // A joiner between lam and alef would break their ligature.
  const joiner = (at: number): string => {
    const [first, second] = [cells[at], cells[at + 1]];
    const isLigature = first?.key === 'ل' && second?.key === 'ا' && isShown(at) && isShown(at + 1);
    return joins(first, second) && !isLigature ? JOINER : '';
  };
  return joiner(index - 1) + cells[index]?.text + joiner(index);
}
