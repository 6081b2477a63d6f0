import { drop, newReading, checkCount, type Reading, type Row } from '../reading';
import { alignMerged } from '../tables/merged-cells';
import { readPlainText } from '../tables/read-plain-text';
import { readTable } from '../tables/read-table';
import { isSection } from '../text/labels';
import { readLines } from '../text/read-lines';
import { documentOf, type WordTable } from './docx-document';
import type { Parts } from './zip';

/** Reads the paragraphs and tables of a Word file. */
export function readDocx(parts: Parts, reading: Reading): void {
  const { paragraphs, tables, unseen } = documentOf(parts);
  const inTables = newReading(reading.options);
  const tableLines: number[] = [];
  for (const table of tables) {
    const count = inTables.found.length;
    readTable(rowsOf(table), inTables, { isOneOfMany: tables.length > 1 });
    if (inTables.found.length > count) tableLines.push(table[0]?.line ?? 0);
  }
  if (tableLines.length > 0) readLines(paragraphs, reading, tableLines);
  else {
    const text: string[] = [];
    for (const { line, text: paragraph } of paragraphs) text[line - 1] = paragraph;
    readPlainText(text.join('\n'), reading);
  }

  reading.found = [...reading.found, ...inTables.found];
  if (reading.found.length > inTables.found.length) reading.found.sort((a, b) => a.line - b.line);
  reading.warnings = [...reading.warnings, ...inTables.warnings];
  reading.headings = [...reading.headings, ...inTables.headings];
  reading.rules = [...reading.rules, ...inTables.rules];
  reading.title ??= inTables.title;
  reading.hasColumns ||= inTables.hasColumns;
  reading.language ??= inTables.language;
  reading.columns = inTables.columns ?? reading.columns;
  for (const { cause, line, text } of unseen) drop(reading, cause, line, text);
}

/** A cell that holds a whole list becomes several rows; one that holds a long clue stays one. */
function rowsOf(table: WordTable): Row[] {
  const rows = table.flatMap(({ line, cells, spans }) => {
    const filled = cells.map((paragraphs) => paragraphs.filter((text) => text.trim()));
    const first = filled.find((paragraphs) => paragraphs.length > 0 && !isSection(paragraphs.join(' ')));
    if (
      (first?.length ?? 0) < 2 &&
      !filled.some((paragraphs) => paragraphs.length > 2 && isSection(paragraphs[0] ?? ''))
    )
      return [{ line, spans, cells: filled.map((paragraphs) => paragraphs.join(' ')) }];
    const length = filled.reduce((most, paragraphs) => Math.max(most, paragraphs.length), 0);
    checkCount((length * cells.length) / 10);
    return Array.from({ length }, (_, index) => ({
      line,
      spans,
      cells: filled.map((texts) => texts[index] ?? ''),
    }));
  });
  return alignMerged(rows);
}
