import { zipSync } from 'fflate';
import { checkCount, quote, Refusal, type Reading, type Row } from '../reading';
import { readTable } from '../tables/read-table';
import { cleanText } from '../text/clean-text';
import { damagedFile } from './file-kind';
import { walkXml } from './xml';
import type { Parts } from './zip';

/** The workbook library fills in every cell up to the furthest one, so a tiny file could ask for billions. */
const MAX_CELLS = 3_000_000;

/** Reads one sheet of an Excel file, and names the others. */
export async function readXlsx(parts: Parts, reading: Reading): Promise<void> {
  checkArea(parts);
  const { default: readWorkbook } = await import('read-excel-file/universal');
  // The library gets only bytes that have been counted, and has nothing left to inflate.
  const workbook = await readWorkbook(zipSync(parts, { level: 0 }).slice().buffer).catch(() => {
    throw damagedFile();
  });
  const sheets = workbook.filter(({ data }) =>
    data.some((cells) => cells.some((cell) => typeof cell === 'string')),
  );
  const names = sheets.map(({ sheet }) => sheet);
  const wanted = reading.options.sheet;
  const size = ({ data }: (typeof sheets)[number]): number => data.filter((row) => row.some(Boolean)).length;
  const isCover = (sheet: (typeof sheets)[number]): boolean =>
    size(sheet) < 3 || /^(instructions?|notes?|read ?me|about|info|cover|contents)$/i.test(sheet.sheet);
  const chosen = wanted
    ? sheets.find(({ sheet }) => sheet === wanted)
    : (sheets.find((sheet) => !isCover(sheet)) ?? sheets[0]);
  if (!chosen && wanted) {
    throw new Refusal(
      'no-such-sheet',
      `No sheet is called ${quote(wanted)}. Choose from: ${names.join(', ')}.`,
    );
  }
  if (!chosen) return;

  if (names.length > 1) reading.sheets = { names, chosen: chosen.sheet };
  if (names.length > 1 && !wanted) {
    const others = names.filter((name) => name !== chosen.sheet).slice(0, 10);
    const message = `Only the sheet ${quote(chosen.sheet)} was read, and not ${others.map(quote).join(', ')}.`;
    reading.warnings.push({ code: 'other-sheets', message });
  }
  const rows: Row[] = [];
  chosen.data.forEach((cells, index) => {
    if (cells.some((cell) => cell !== null))
      checkCount(rows.push({ line: index + 1, cells: cells.map(textOf) }));
  });
  readTable(rows, reading, { isSheet: true });
}

/** Excel turns the words true and false into values, and a date has no place among words. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  return cleanText(String(cell ?? ''));
}

function checkArea(parts: Parts): void {
  let total = 0;
  for (const part of Object.values(parts)) {
    const xml = new TextDecoder().decode(part);
    if (!xml.includes('sheetData')) continue;
    const at = { row: 0, column: 0 };
    const filled = { rows: 0, columns: 0 };
    let lastRow = 0;
    walkXml(xml, {
      open(name, attribute) {
        if (name === 'row' || name === 'c') {
          const [, letters = '', digits] =
            /^([A-Z]{0,3})(\d{1,7})$/.exec(attribute('r') ?? `${at.row + 1}`) ?? [];
          if (!digits) throw damagedFile();
          at.row = Number(digits);
          at.column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
          lastRow = Math.max(lastRow, at.row);
        } else if (name === 'v' || name === 'is') {
          filled.rows = lastRow;
          filled.columns = Math.max(filled.columns, at.column);
        }
      },
      close: () => undefined,
      text: () => undefined,
    });
    total += lastRow + filled.rows * filled.columns;
  }
  if (total <= MAX_CELLS) return;
  throw new Refusal(
    'sheet-too-large',
    'This workbook spreads over more than 3 million cells. Copy just the words and paste them in.',
  );
}
