import { hasLetter } from '../../letters/graphemes';
import { languageTag } from '../list/language';
import { drop, quote, setAside, type Line, type Reading, type Row } from '../reading';
import { ruleIn } from '../text/labels';
import { readLines } from '../text/read-lines';
import { languageNamed } from '../text/column-names';
import { columnAskedFor, layoutsFor, wordColumns, type Column, type Layout } from './columns';
import { gridColumns, gridVerdict } from './grid';
import { readColumns } from './read-columns';
import type { Aside } from './rows';
import { tableSections } from './table-sections';
import { withTeachingColumns } from './teaching-columns';
import { tableOf, type Table, type TableHints } from './table';
import { hasSpareClues, withTranslationColumn } from './translation-column';

/** Reads rows of cells, wherever they came from. */
export function readTable(source: readonly Row[], reading: Reading, hints: TableHints = {}): void {
  const table = tableOf(source, hints, reading);
  const { columns, lettered, rows } = table;
  const { column, language } = reading.options;
  const wanted =
    hints.isOneOfMany && typeof column === 'number' && column >= columns.length ? undefined : column;
  const grid = wanted === undefined ? gridVerdict(table) : wanted === '*' ? 'sure' : 'no';
  let words = gridColumns(table);
  if (grid === 'no')
    words = wanted === undefined ? wordColumns(columns, language) : [columnAskedFor(columns, wanted)];
  const layouts: Layout[] =
    grid === 'no'
      ? withTranslationColumn(withTeachingColumns(layoutsFor(words, columns, rows), table), table)
      : words.map(({ index }) => ({ word: index }));

  const hasOnlyWords =
    lettered.length > 1
      ? grid !== 'no' && words.length === lettered.length
      : !columns.some(({ role }) => role);
  if (hasOnlyWords && !table.isNamed && !table.isCards) readLines(linesOf(table), reading);
  else readRows(table, layouts, reading);

  const [first] = words;
  reading.hasColumns = true;
  reading.hasSpareClues ||= layouts.some((layout) => hasSpareClues(layout, table));
  if (!first) return;
  reading.language ??=
    languageNamed(first.name) ?? languageTag(columns.find(({ role }) => role === 'language')?.cells[0] ?? '');
  if (lettered.length < 2) return;
  reading.columns = { names: columns.map(nameOf), chosen: words.length > 1 ? '*' : first.index };

  const clue = columns[layouts[0]?.clue ?? -1];
  const isCloseCall =
    first.role !== 'word' && clue && clue.role !== 'clue' && clue.meanWords < first.meanWords + 0.7;
  if (grid === 'likely' || (isCloseCall && wanted === undefined)) {
    const message = isCloseCall
      ? `The words were taken from column ${first.index + 1}, and their clues from column ${clue.index + 1}. If that is wrong, choose another column, or all of them.`
      : 'Every column was read as words. If one of them holds clues or translations, choose the column of words.';
    const isSafe = isCloseCall && isLanguageToLearn(first, clue, language);
    reading.warnings.push({
      code: 'column-guessed',
      message,
      line: rows[0]?.line,
      ...(isSafe && { minor: true }),
    });
  }
}

/** Whether the headings say which of two languages is being learned: the one asked for, or the one beside "English". */
function isLanguageToLearn(word: Column, clue: Column, language = ''): boolean {
  const named = languageNamed(word.name);
  if (!named || !languageNamed(clue.name)) return false;
  return named === language.split('-')[0] || /^english\b/i.test(clue.name);
}

function readRows(table: Table, layouts: readonly Layout[], reading: Reading): void {
  const { rows, asides, columns } = table;
  const top = rows[0]?.line ?? Infinity;
  const { sectionAt, rules, used } = tableSections(table, layouts);
  // Only what is dropped before the first word can be the title.
  for (const aside of asides) if (aside.line < top) leaveOut(aside, reading);
  readColumns(rows, layouts, reading, table.isExact, sectionAt);
  for (const aside of asides) if (aside.line >= top) leaveOut(aside, reading);
  for (const rule of rules) reading.rules.push(rule);

  const taken = new Set([...used, ...layouts.flatMap((layout) => Object.values(layout))]);
  const unused = columns.filter(
    ({ index, role, cells }) => !taken.has(index) && role !== 'language' && cells.some(hasLetter),
  );
  if (unused.length === 0) return;
  const list = unused
    .slice(0, 10)
    .map(({ index, name, cells }) => `${index + 1} (${name && `${name}: `}${samplesOf(cells, 3)})`);
  const message = `${unused.length > 1 ? 'These columns were' : 'This column was'} not used: ${list.join(', ')}.`;
  const mayHoldWords = unused.some(({ role, isText, name }) => role !== 'other' && (isText || !name));
  reading.warnings.push({
    code: 'unused-columns',
    message,
    line: table.headerLine ?? rows[0]?.line,
    ...(!mayHoldWords && { minor: true }),
  });
}

function leaveOut({ cause, line, text, isInDoubt }: Aside, reading: Reading): void {
  if (cause === 'rule') reading.rules.push({ line, text: ruleIn(text) ?? text });
  else if (isInDoubt) drop(reading, cause, line, text);
  else setAside(reading, cause, line, text);
}

/** A table of nothing but words, for the reader of plain lines, which knows about headings and "x, y and z." */
function linesOf({ all, lines, delimiter, columns, lettered }: Table): readonly Line[] {
  const hasNumbers = columns.some((column) => column.cells.length > 0 && !lettered.includes(column));
  if (lines && lettered.length > 1 && !hasNumbers && (delimiter === ',' || delimiter === ';')) return lines;
  // A number in a cell of its own becomes the next word's marker.
  const numbered = /(^|\t)(\d{1,5})[.)]?\t(?=\p{L})/gu;
  return all.map(({ line, cells }) => ({
    line,
    text: cells.filter(Boolean).join('\t').replace(numbered, '$1$2. '),
  }));
}

function nameOf({ name, cells }: Column): string {
  return cells.some(hasLetter) ? name || samplesOf(cells, 2) : '';
}

function samplesOf(cells: readonly string[], count: number): string {
  return `${cells.slice(0, count).map(quote).join(', ')}…`;
}
