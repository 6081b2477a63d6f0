import Papa from 'papaparse';
import { freeName, tidyName } from '../names/name-key';
import { groupAmong } from '../school-class';
import { fromGroupColumns, isAboutTheClass, isGroupName, underGroupLines } from './group-layouts';

export type Listed = { name: string; group?: string };

const HEADINGS = {
  first: /^(preferred |legal )?((first|given|christian) ?names?|forenames?|first)$/i,
  last: /^(preferred |legal )?((last|family|second) ?name|surname|last)$/i,
  whole:
    /^((full|pupil|student|child)(['’]?s)? ?)?names?$|^(pupil|student|child)s?$|^children$|^(surname|last name), ?(forename|first name)$/i,
  group: /^(spelling |ability )?(group|set|table|tier)$/i,
};

type Columns = { names: number[]; group: number };

const NUMBERING = /^(\(?\d+[.):]\s*|\d+\s+(-\s+)?|[-*•–·]\s+)/;

const hasLetters = (cell: string): boolean => /[\p{L}\p{Extended_Pictographic}]/u.test(cell);

function headedColumns(row: readonly string[]): Columns | undefined {
  const [first = -1, last = -1, whole = -1, group = -1] = Object.values(HEADINGS).map((heading) =>
    row.findIndex((cell) => heading.test(cell.replace(/:$/, ''))),
  );
  const names = [first < 0 ? whole : first, last].filter((at) => at >= 0);
  if (first >= 0 && last < 0 && whole >= 0) return { names: [whole], group };
  return names.length > 0 ? { names, group } : undefined;
}

/** With no heading, a column of groups' names, or of a few values that repeat, is the group, and the first two others with words are the name. */
function guessedColumns(rows: readonly string[][], isSurnameFirst: boolean): Columns {
  const width = Math.max(...rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at) => ({
    at,
    cells: rows.map((row) => row[at] ?? '').filter(Boolean),
  })).filter(({ cells }) => !cells.every((cell) => /^([mf]|male|female|boy|girl)$/i.test(cell)));
  const worded = columns.filter(({ cells }) =>
    cells.some((cell) => hasLetters(cell) && !/\d/.test(cell.replace(NUMBERING, ''))),
  );
  const [first] = worded;
  if (!first) return { names: [0], group: -1 };
  const hasWholeNames = first.cells.every((cell) => cell.replace(NUMBERING, '').includes(' '));
  const group = columns.find(({ at, cells }) => {
    if (at <= first.at || cells.length === 0) return false;
    const kinds = new Set(cells.map((cell) => cell.toLowerCase())).size;
    if (cells.length >= 4 && kinds <= cells.length / 2) return true;
    // Green is also a surname, so a lone one is a group only after a whole name.
    if (cells.every(isGroupName)) return hasWholeNames || cells.length > 1;
    return hasWholeNames && kinds < cells.length;
  });
  const names = worded
    .filter((column) => column !== group)
    .slice(0, 2)
    .map(({ at }) => at);
  return { names: isSurnameFirst ? names.reverse() : names, group: group?.at ?? -1 };
}

function forenameFirst(cell: string): string {
  const [surname = '', ...rest] = cell.replace(NUMBERING, '').split(',');
  return [...rest, surname].join(' ');
}

/** The children in a pasted register: a name a line, or a spreadsheet's columns. Two of one name are numbered. */
export function readRegister(text: string): Listed[] {
  const delimiter = ['\t', ';'].find((mark) => text.includes(mark)) ?? ',';
  const lines = text.split(/\r\n?|\n/).filter(hasLetters);
  // Line by line, so that a stray quotation mark cannot swallow the children below it.
  const all = lines
    .map((line) => (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(tidyName))
    .filter((row) => !isAboutTheClass(row));
  const headingAt = all.slice(0, 4).findIndex(headedColumns);
  const body = all.slice(headingAt + 1);
  const [only = []] = body;
  const isOneLine = all.length === 1 && delimiter !== '\t' && only.length > (delimiter === ',' ? 2 : 1);
  const placed =
    (headingAt < 0 && fromGroupColumns(body)) ||
    underGroupLines(isOneLine ? only.map((cell) => [cell]) : body);
  const rows = placed.map(({ cells }) => cells);
  if (rows.length === 0) return [];
  const heading = all[headingAt] ?? [];
  // Under a lone heading such as "Name", a comma is that of "Surname, Forename".
  const { names, group } =
    (heading.length > 1 && headedColumns(heading)) || guessedColumns(rows, delimiter === ',');
  const listed: Listed[] = [];
  for (const { cells: row, group: placedIn } of placed) {
    const name = tidyName(names.map((at) => forenameFirst(row[at] ?? '')).join(' '));
    const own = row[group] || placedIn;
    if (hasLetters(name))
      listed.push({ name: freeName(name, listed), ...(own && { group: groupAmong(listed, own) }) });
  }
  return listed;
}
