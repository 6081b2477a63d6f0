import { shareOf } from '../clean-text';
import { languageNamed, namesTranslation } from '../text/column-names';
import type { Column, Layout } from './columns';
import type { Table } from './table';

const latinShare = ({ cells }: Column): number => shareOf(cells, (cell) => /\p{sc=Latn}/u.test(cell));

/**
 * Adds the column of translations to the layout of the words before it. In a vocabulary list they are all that a
 * child has to go by, so a column that was taken for clues gives both, unless another is headed as the clues.
 */
export function withTranslationColumn(layouts: readonly Layout[], { columns }: Table): Layout[] {
  return layouts.map((layout, rank) => {
    const word = columns[layout.word];
    if (!word) return layout;
    const taken = [layout.word, layout.sentence, layout.focus, layout.group];
    const beside = columns
      .slice(rank === 0 ? 0 : layout.word, layouts[rank + 1]?.word)
      .filter(({ index }) => !taken.includes(index));
    const filled = beside.filter(({ cells }) => cells.length > 0);
    const isInOtherScript = (column: Column): boolean =>
      !column.role && column.isText && latinShare(word) >= 0.8 && latinShare(column) <= 0.2;
    const translation =
      filled.find(({ name }) => namesTranslation(name)) ??
      filled.find(({ name, role }) => !role && languageNamed(word.name) && languageNamed(name)) ??
      filled.find(isInOtherScript);
    if (!translation) return layout;
    const clues = beside.find(({ role, name }) => role === 'clue' && !namesTranslation(name));
    return { ...layout, translation: translation.index, clue: clues?.index ?? layout.clue };
  });
}

/**
 * Whether translations stand as clues only in case the words are a foreign language's. That is not so of two
 * languages side by side, whether their headings say it or they have none.
 */
export function hasSpareClues(
  { word, clue, sentence, translation = -1 }: Layout,
  { columns }: Table,
): boolean {
  if (clue !== translation || languageNamed(columns[word]?.name ?? '')) return false;
  return sentence !== undefined || namesTranslation(columns[translation]?.name ?? '');
}
