import { checkCount, drop, type Line, type Reading, type Row } from '../reading';
import { readTable } from '../tables/read-table';
import { cleanText } from '../text/clean-text';
import { readLines } from '../text/read-lines';
import { readPlainText } from '../text/read-text';
import { damagedFile } from './file-kind';
import { walkXml } from './xml';
import type { Parts } from './zip';

/** A table's rows, each cell being its paragraphs. */
type Table = { line: number; cells: string[][] }[];

/** Tracked deletions, a text box's second copy, tab stops and pronunciation guides are not the text. */
const HIDDEN = ['del', 'moveFrom', 'Fallback', 'tabs', 'rt', 'pPrChange'];
const CHARACTERS: Readonly<Record<string, string>> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };

/** Reads the paragraphs and tables of a Word file. */
export function readDocx(parts: Parts, reading: Reading): void {
  const body = parts[Object.keys(parts).find((name) => /^word\/document\d*\.xml$/.test(name)) ?? ''];
  if (!body) throw damagedFile();
  const { paragraphs, tables } = blocksOf(new TextDecoder().decode(body));

  const inTables: Reading = { options: reading.options, found: [], warnings: [] };
  for (const table of tables) readTable(table.flatMap(rowsOf), inTables, { isOneOfMany: tables.length > 1 });
  const text: string[] = [];
  for (const { line, text: paragraph } of paragraphs) text[line - 1] = paragraph;
  if (inTables.found.length === 0) readPlainText(text.join('\n'), reading);
  else readLines(paragraphs, reading);

  // A stray capitalised line or two beside a table of words is the table's caption.
  const isCaption = reading.found.every(({ word, clue }) => !clue && /^\p{Lu}/u.test(word));
  if (
    isCaption &&
    reading.found.length <= tables.length + 1 &&
    inTables.found.length > reading.found.length
  ) {
    for (const { line, word } of reading.found.splice(0)) drop(reading, 'heading', line, word);
  }
  reading.found = [...reading.found, ...inTables.found];
  if (paragraphs.length > 0) reading.found.sort((a, b) => a.line - b.line);
  reading.warnings = [...reading.warnings, ...inTables.warnings];
  reading.title ??= inTables.title;
  reading.hasColumns ||= inTables.hasColumns;
  reading.language ??= inTables.language;
  reading.columns = inTables.columns ?? reading.columns;
}

/** A cell that holds a whole list becomes several rows; one that holds a long clue stays one. */
function rowsOf({ line, cells }: Table[number]): Row[] {
  const filled = cells.map((paragraphs) => paragraphs.filter((text) => text.trim()));
  const isList = (filled.find((paragraphs) => paragraphs.length > 0)?.length ?? 0) > 1;
  if (!isList) return [{ line, cells: filled.map((paragraphs) => paragraphs.join(' ')) }];
  const length = filled.reduce((most, paragraphs) => Math.max(most, paragraphs.length), 0);
  checkCount((length * cells.length) / 10);
  return Array.from({ length }, (_, index) => ({ line, cells: filled.map((texts) => texts[index] ?? '') }));
}

function blocksOf(xml: string): { paragraphs: Line[]; tables: Table[] } {
  const paragraphs: Line[] = [];
  const tables: Table[] = [];
  const openTables: Table[] = [];
  /** A text box puts paragraphs inside a paragraph. */
  const openParagraphs: { prefix: string; text: string }[] = [];
  let line = 0;
  let hidden = 0;
  let isText = false;

  function endParagraph({ prefix, text }: { prefix: string; text: string }): void {
    const table = openTables[openTables.length - 1];
    const cells = table?.[table.length - 1]?.cells;
    for (const piece of cleanText(text).split('\n')) {
      if (cells) cells[cells.length - 1]?.push(piece);
      else checkCount(paragraphs.push({ line: ++line, text: piece.trim() && prefix + piece }));
    }
  }

  walkXml(xml, {
    open(name, attribute) {
      if (HIDDEN.includes(name)) hidden++;
      if (hidden > 0) return;
      const table = openTables[openTables.length - 1];
      const paragraph = openParagraphs[openParagraphs.length - 1];
      isText = name === 't';
      if (name === 'tbl') openTables.push([]);
      else if (name === 'tr') checkCount(table?.push({ line: ++line, cells: [] }) ?? 0);
      else if (name === 'tc') table?.[table.length - 1]?.cells.push([]);
      else if (name === 'p') openParagraphs.push({ prefix: '', text: '' });
      else if (!paragraph) return;
      else if (name === 'numPr') paragraph.prefix ||= '• ';
      else if (name === 'pStyle' && isHeadingStyle(attribute('val'))) paragraph.prefix = '# ';
      else if (typeof CHARACTERS[name] === 'string') paragraph.text += CHARACTERS[name];
    },
    close(name) {
      isText = false;
      if (HIDDEN.includes(name)) hidden--;
      else if (hidden > 0) return;
      else if (name === 'p') endParagraph(openParagraphs.pop() ?? { prefix: '', text: '' });
      else if (name === 'tbl') tables.push(openTables.pop() ?? []);
    },
    text(text) {
      const paragraph = openParagraphs[openParagraphs.length - 1];
      if (isText && paragraph && hidden === 0) paragraph.text += text;
    },
  });
  return { paragraphs, tables };
}

/** Word names its styles in the author's language, with the accented letters taken out. */
function isHeadingStyle(style = ''): boolean {
  return /^(heading|title|subtitle|titre|t.?tulo|titolo|titel|.?berschrift|kop\d|rubrik|overskrift)/i.test(
    style,
  );
}
