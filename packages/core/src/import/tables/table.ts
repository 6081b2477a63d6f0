import { hasLetter } from '../../letters/graphemes';
import { checkCount, type Line, type Reading, type Row } from '../reading';
import { namesFocus } from '../text/column-names';
import { focusRemover } from '../text/focus-marks';
import { withoutMarkup } from '../text/markup';
import { describeColumns, type Column } from './columns';
import { findHeader, headingStrength } from './header';
import { asideAbove, rejoinCommas, setAsideRows, type Aside } from './rows';

/** What the file's format says about its rows. */
export type TableHints = {
  /** The columns' names, where the format gives them apart from the rows. */
  names?: string[];
  delimiter?: string;
  /** The text that the rows came from, in case it turns out not to be a table. */
  lines?: readonly Line[];
  /** From a spreadsheet, and not typed. */
  isSheet?: boolean;
  /** Each row is one flashcard. */
  isCards?: boolean;
  /** A program wrote the words, so they are taken as they are. */
  isExact?: boolean;
  /** The column asked for may be in another table of the document. */
  isOneOfMany?: boolean;
};

/** Rows sorted into the table's own and the rest, with its columns described. */
export type Table = TableHints & {
  /** Every row that is not empty. */
  all: Row[];
  rows: Row[];
  asides: Aside[];
  headerLine?: number;
  /** The row over the columns' names, which may name a week for each few columns. */
  overNames: string[];
  isNamed: boolean;
  /** Some cell has a word with its focus in brackets. */
  hasFocusMarks: boolean;
  columns: Column[];
  /** The columns that have any letters. */
  lettered: Column[];
};

/** The headings of the list maker's own export. */
const EXPORTED = /^word,clue,sentence,level,emoji(,language(,focus,sort group)?(,translation)?)?$/i;

export function tableOf(source: readonly Row[], hints: TableHints, reading: Reading): Table {
  checkCount(source.reduce((sum, { cells }) => sum + cells.length, 0) / 30);
  const isExact = hints.isExact || EXPORTED.test(source[0]?.cells.slice(0, 9).join() ?? '');
  const written = source
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cellText(cell, isExact)) }))
    .filter(({ cells }) => cells.some((cell) => /[^\s:_.…-]/.test(cell)));
  const all = isExact ? written : withPlainWords(written, reading);

  const header = hints.names || hints.isCards ? undefined : findHeader(all);
  const headerRow = header && all[header.index];
  const names = hints.names ?? headerRow?.cells ?? [];
  const above = all.slice(0, header?.index ?? 0).map((row) => asideAbove(row, hints.delimiter));
  if (headerRow && !header.isSure) {
    above.push({ cause: 'column-headings', line: headerRow.line, text: names.filter(Boolean).join(', ') });
  }

  const below = all.slice(header ? header.index + 1 : 0);
  const body =
    isExact || hints.isCards ? { rows: below, asides: [] } : setAsideRows(below, names, hints.delimiter);
  const rows = hints.delimiter === ',' ? rejoinCommas(body.rows, names, reading) : body.rows;
  const columns = describeColumns(rows, names);
  return {
    ...hints,
    isExact,
    all,
    rows,
    asides: [...above, ...body.asides],
    headerLine: headerRow?.line,
    overNames: all[(header?.index ?? 0) - 1]?.cells ?? [],
    hasFocusMarks: reading.focusMarks.size > 0,
    isNamed: names.length > 0,
    columns,
    lettered: columns.filter(({ cells }) => cells.some(hasLetter)),
  };
}

/** Rows without the brackets of ho[pp]ing, except in a column of focuses. */
function withPlainWords(rows: readonly Row[], { focusMarks }: Reading): Row[] {
  const focusColumns = new Set(
    rows
      .slice(0, 30)
      .filter(({ cells }) => headingStrength(cells))
      .flatMap(({ cells }) => cells.flatMap((cell, index) => (namesFocus(cell) ? index : []))),
  );
  const withoutFocus = focusRemover(
    rows.flatMap(({ cells }) => cells),
    focusMarks,
  );
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, index) => (focusColumns.has(index) ? cell : withoutFocus(cell, line))),
  }));
}

/** A cell's text on one line, without the apostrophe that stops a spreadsheet taking it for a formula. */
function cellText(cell: string, isExact: boolean): string {
  const text = cell.replace(/^'(?='*\s*[=+\-@＝＋－＠])/, '');
  return (isExact ? text : withoutMarkup(text).replace(/^="(.*)"$/, '$1')).replace(/\s+/g, ' ').trim();
}
