import { hasLetter } from '../../letters/graphemes';
import { languageTag } from '../list/language';
import { checkCount, drop, quote, type Line, type Reading, type Row } from '../reading';
import { asideOf, isLabel } from '../text/asides';
import { shareOf } from '../text/clean-text';
import { unmark } from '../text/markers';
import { readLines } from '../text/read-lines';
import { cellText } from './cell';
import { languageNamed } from './column-names';
import {
  columnAskedFor,
  describeColumns,
  isGrid,
  layoutsFor,
  wordColumns,
  type Column,
  type Layout,
} from './columns';
import { GAP } from './delimiter';
import { findHeader } from './header';
import { readColumns } from './read-columns';
import { rejoinCommas, setAsideRows } from './rows';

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

/** The headings of the list maker's own export. */
const EXPORTED = /^word,clue,sentence,level,emoji(,language)?$/i;

/** Reads rows of cells, wherever they came from. */
export function readTable(source: readonly Row[], reading: Reading, hints: TableHints = {}): void {
  checkCount(source.reduce((sum, { cells }) => sum + cells.length, 0) / 30);
  const isExact = hints.isExact || EXPORTED.test(source[0]?.cells.slice(0, 7).join() ?? '');
  const all = source
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cellText(cell, isExact)) }))
    .filter(({ cells }) => cells.some((cell) => /[^\s:_.…-]/.test(cell)));
  const header = hints.names || hints.isCards ? undefined : findHeader(all);
  const headerRow = header && all[header.index];
  const names = hints.names ?? headerRow?.cells ?? [];
  const below = all.slice(header ? header.index + 1 : 0);
  const isPlain = isExact || hints.isCards;
  const { rows: kept, asides } = isPlain ? { rows: below, asides: [] } : setAsideRows(below, names);
  const rows = hints.delimiter === ',' ? rejoinCommas(kept, names, reading) : kept;
  const columns = describeColumns(rows, names);
  const texts = columns.filter(({ cells }) => cells.some(hasLetter));
  reading.hasColumns = true;

  const { column: asked, language } = reading.options;
  const wanted =
    hints.isOneOfMany && typeof asked === 'number' && asked >= columns.length ? undefined : asked;
  const isTyped =
    hints.delimiter === GAP ||
    (!hints.isSheet &&
      hints.delimiter === ',' &&
      shareOf(source, ({ cells }) => cells[1]?.startsWith(' ')) > 0.5);
  const isNumbered = texts.length > 1 && !hints.isCards && numbersRunOn(rows, texts);
  const isAll =
    wanted === '*' ||
    (wanted === undefined &&
      !isPlain &&
      (isNumbered || (isGrid(columns, isTyped) && !(header && columns.some(({ role }) => role === 'word')))));
  const words = isAll
    ? texts.filter(
        ({ isText }) =>
          isText ||
          !texts.some((column) => column.isText) ||
          isTyped ||
          new Set(rows.map(({ cells }) => cells.length)).size > 1,
      )
    : wanted === undefined
      ? wordColumns(columns, language)
      : [columnAskedFor(columns, wanted)];

  if (
    !header &&
    !hints.names &&
    !hints.isCards &&
    (texts.length <= 1
      ? !columns.some(({ role, cells }) => role && cells.length > 0)
      : isAll && words.length === texts.length)
  ) {
    const isCommas =
      hints.lines &&
      texts.length > 1 &&
      /^[,;]$/.test(hints.delimiter ?? '') &&
      texts.length === columns.filter(({ cells }) => cells.length > 0).length;
    readLines(isCommas && hints.lines ? hints.lines : all.map(asLine), reading);
    if (texts.length > 1)
      offerColumns(columns, '*', reading, isNumbered || (isTyped && texts.length > 2) ? undefined : rows[0]);
    return;
  }

  for (const { line, cells } of all.slice(0, header?.index ?? 0)) {
    const text = cells.filter(Boolean).join(' ');
    drop(reading, asideOf(text) ?? 'heading', line, text);
  }
  if (headerRow && !header.isSure)
    drop(reading, 'column-headings', headerRow.line, names.filter(Boolean).join(', '));
  for (const { cause, line, text } of asides)
    if (line < (rows[0]?.line ?? Infinity)) drop(reading, cause, line, text);
  const layouts = isAll ? words.map(({ index }) => ({ word: index })) : layoutsFor(words, columns, rows);
  readColumns(rows, layouts, reading, isExact);
  for (const { cause, line, text } of asides)
    if (line >= (rows[0]?.line ?? Infinity)) drop(reading, cause, line, text);

  const [first] = words;
  if (!first) return;
  reading.language ??=
    languageNamed(first.name) ?? languageTag(columns.find(({ role }) => role === 'language')?.cells[0] ?? '');
  const clue = columns[(layouts[0] as Layout).clue ?? -1];
  const isDoubtful = isAll
    ? !names.some(isLabel) && !isNumbered
    : first.role !== 'word' && clue && clue.role !== 'clue' && clue.meanWords < first.meanWords + 0.7;
  if (texts.length > 1)
    offerColumns(columns, words.length > 1 ? '*' : first.index, reading, isDoubtful ? rows[0] : undefined);
  warnOfUnused(columns, layouts, headerRow ?? rows[0], reading);
}

/** A row as a line for the reader of plain lines. A number in a cell of its own becomes the next word's marker. */
function asLine({ line, cells }: Row): Line {
  const text = cells.filter(Boolean).join('\t');
  return { line, text: text.replace(/(^|\t)(\d{1,5})[.)]?\t(?=\p{L})/gu, '$1$2. ') };
}

/** "1. cat | 6. dog" is one list in two columns, where "1. cat | 1. gato" is a list and its translation. */
function numbersRunOn(rows: readonly Row[], texts: readonly Column[]): boolean {
  const numberOf = (cells: readonly string[], index: number): number =>
    unmark(cells[index] ?? '').order ?? Number(/^\d+(?=[.)]?$)/.exec(cells[index - 1] ?? '')?.[0]);
  const numbers = texts.map(({ index }) => numberOf(rows[0]?.cells ?? [], index));
  return numbers.every(Number.isInteger) && new Set(numbers).size === numbers.length;
}

function nameOf({ name, cells }: Column): string {
  return cells.some(hasLetter) ? name || `${cells.slice(0, 2).map(quote).join(', ')}…` : '';
}

function offerColumns(
  columns: readonly Column[],
  chosen: number | '*',
  reading: Reading,
  doubtful?: Row,
): void {
  reading.columns = { names: columns.map(nameOf), chosen };
  if (!doubtful || reading.options.column !== undefined) return;
  const message =
    chosen === '*'
      ? 'Every column was read as words. If one of them holds clues or translations, choose the column of words.'
      : `The words were taken from column ${chosen + 1}, and their clues from beside it. If that is wrong, choose another column, or all of them.`;
  reading.warnings.push({ code: 'column-guessed', message, line: doubtful.line });
}

function warnOfUnused(
  columns: readonly Column[],
  layouts: readonly Layout[],
  top: Row | undefined,
  reading: Reading,
): void {
  const used = new Set(layouts.flatMap((layout) => Object.values(layout)));
  const unused = columns.filter(
    ({ index, role, cells, isText, name }) =>
      !used.has(index) &&
      role !== 'other' &&
      role !== 'language' &&
      (isText || (!name && cells.some(hasLetter))),
  );
  if (unused.length === 0) return;
  const list = unused.slice(0, 10).map((column) => `${column.index + 1} (${nameOf(column)})`);
  const message = `${unused.length > 1 ? 'These columns were' : 'This column was'} not used: ${list.join(', ')}.`;
  reading.warnings.push({ code: 'unused-columns', message, line: top?.line });
}
