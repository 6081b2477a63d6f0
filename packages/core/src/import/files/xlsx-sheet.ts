import { cleanText } from '../clean-text';
import { checkCount, Refusal, type Line, type Row } from '../reading';
import { alignMerged, type MergedRow } from '../tables/merged-cells';
import { damagedFile } from './file-kind';
import { RichText, type CellText, type Workbook } from './xlsx-workbook';
import { isOn, walkPart } from './xml';

/** Each row is filled in up to its last cell, so a tiny file could otherwise ask for billions. */
const MAX_CELLS = 3_000_000;
const DAY = 86_400_000;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

/** What a person sees of a sheet, and what they do not. */
export type Sheet = { rows: Row[]; hidden: Line[]; struck: Line[] };

type Cell = { column: number; type?: string; style?: Workbook['styles'][number]; content: RichText };

/** Reads a sheet's cells. `spent` counts the cells of the whole workbook. */
export function sheetOf(part: Uint8Array, workbook: Workbook, spent: { cells: number }): Sheet {
  const rows = new Map<number, MergedRow>();
  const hidden: Line[] = [];
  const struck: Line[] = [];
  const hiddenColumns: boolean[] = [];
  const spentBefore = spent.cells;
  let line = 0;
  let isRowHidden = false;
  let width = 0;
  let cell: Cell | undefined;

  function spend(cells: number): void {
    spent.cells = Math.max(spent.cells, cells);
    if (spent.cells <= MAX_CELLS) return;
    throw new Refusal(
      'sheet-too-large',
      'This workbook spreads over more than 3 million cells. Copy just the words and paste them in.',
    );
  }

  function endCell({ column, ...content }: Cell): void {
    const value = valueOf(content, workbook);
    if (value.struck.trim()) checkCount(struck.push({ line, text: cleanText(value.struck) }));
    if (!value.text.trim()) return;
    const text = cleanText(value.text);
    if (isRowHidden || hiddenColumns[column]) return checkCount(hidden.push({ line, text }) / 10);
    width = Math.max(width, column + 1);
    spend(spentBefore + line * width);
    const row = rows.get(line) ?? { line, cells: [], spans: [] };
    checkCount(rows.set(line, row).size);
    row.cells[column] = text;
  }

  function merge(range: string): void {
    const [from, to] = range.split(':').map(placeOf);
    const row = from && rows.get(from.line);
    if (!row || !to) return;
    row.spans.push({ column: from.column, width: to.column - from.column + 1 });
    const last = Math.min(to.line, line);
    spend(spent.cells + Math.max(0, last - from.line));
    // A cell merged downwards says the same of each row.
    for (let below = from.line + 1; below <= last; below++) {
      const cells = rows.get(below)?.cells;
      if (cells) cells[from.column] ||= row.cells[from.column] ?? '';
    }
  }

  walkPart(part, {
    open(name, attribute) {
      if (name === 'row') {
        line = Number(attribute('r') ?? line + 1);
        if (!Number.isInteger(line) || line < 1) throw damagedFile();
        isRowHidden = isOn(attribute('hidden') ?? '0');
        cell = undefined;
      } else if (name === 'c') {
        const reference = attribute('r');
        const column = reference ? placeOf(reference).column : (cell?.column ?? -1) + 1;
        cell = {
          column,
          type: attribute('t'),
          style: workbook.styles[Number(attribute('s') ?? 0)],
          content: new RichText(),
        };
      } else if (name === 'col' && isOn(attribute('hidden') ?? '0')) {
        const last = Math.min(Number(attribute('max')), 200);
        for (let column = Math.max(1, Number(attribute('min'))); column <= last; column++)
          hiddenColumns[column - 1] = true;
      } else if (name === 'mergeCell') merge(attribute('ref') ?? '');
      else cell?.content.open(name, attribute);
    },
    close: (name) => (name === 'c' && cell ? endCell(cell) : cell?.content.close(name)),
    text: (text) => cell?.content.text(text),
  });
  const filled = [...rows.values()].map((row) => ({
    ...row,
    cells: Array.from(row.cells, (text) => text ?? ''),
  }));
  return { rows: alignMerged(filled.sort((a, b) => a.line - b.line)), hidden, struck };
}

/** The column from 0 and the line from 1 of a reference such as B12. */
function placeOf(reference: string): { column: number; line: number } {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/i.exec(reference) ?? [];
  if (!letters) throw damagedFile();
  const column =
    [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, line: Number(digits) };
}

function valueOf({ type = 'n', style, content }: Omit<Cell, 'column'>, { strings }: Workbook): CellText {
  const raw = content.value.text;
  let value = content.value;
  if (raw && type === 's') value = strings[Number(raw)] ?? throwDamaged();
  // Excel turns the words true and false into values.
  else if (raw && type === 'b') value = { text: String(isOn(raw)), struck: '' };
  else if (raw && type === 'n' && style?.isDate && Number(raw) > 0 && Number(raw) < 1e6)
    value = { text: new Date(EXCEL_EPOCH + Number(raw) * DAY).toISOString().slice(0, 10), struck: '' };
  // A cell that is only partly crossed out says so piece by piece, whatever its style says.
  return style?.isStruck && !value.struck ? { text: '', struck: value.text } : value;
}

function throwDamaged(): never {
  throw damagedFile();
}
