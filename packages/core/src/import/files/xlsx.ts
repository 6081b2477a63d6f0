import { hasLetter } from '../../letters/graphemes';
import { drop, newReading, quote, Refusal, type Reading } from '../reading';
import { readTable } from '../tables/read-table';
import { sheetOf, type Sheet } from './xlsx-sheet';
import { workbookOf } from './xlsx-workbook';
import type { Parts } from './zip';

const MAX_SHEETS = 500;
const COVER = /^(instructions?|notes?|read ?me|about|info|cover|contents)$/i;

type NamedSheet = Sheet & { name: string };

/** Reads one sheet of an Excel file as the list, and each sheet as a section. */
export function readXlsx(parts: Parts, reading: Reading): void {
  const workbook = workbookOf(parts);
  if (workbook.sheets.length > MAX_SHEETS) {
    throw new Refusal(
      'too-many-sheets',
      'This workbook has more than 500 sheets. Copy just the words and paste them in.',
    );
  }
  const spent = { cells: 0 };
  const visible = workbook.sheets
    .filter(({ isHidden }) => !isHidden)
    .map(({ name, part }) => ({ name, ...sheetOf(part, workbook, spent) }));
  const sheets = visible.filter(({ rows }) => rows.some(({ cells }) => cells.some(hasLetter)));
  const names = sheets.map(({ name }) => name);
  const wanted = reading.options.sheet;
  const lists = sheets.filter(({ name }) => !COVER.test(name));
  const chosen = wanted
    ? sheets.find(({ name }) => name === wanted)
    : (lists.find(({ rows }) => rows.length > 2) ?? sheets[0] ?? visible[0]);
  if (!chosen && wanted) {
    throw new Refusal(
      'no-such-sheet',
      `No sheet is called ${quote(wanted)}. Choose from: ${names.join(', ')}.`,
    );
  }

  for (const { name } of workbook.sheets.filter(({ isHidden }) => isHidden)) {
    reading.warnings.push({
      code: 'hidden-sheet',
      message: `The sheet ${quote(name)} is hidden, so it was not read.`,
    });
  }
  if (!chosen) return;
  readSheet(chosen, reading);
  if (names.length > 1) reading.sheets = { names, chosen: chosen.name };
  if (names.length < 2 || wanted) return;
  const others = names.filter((name) => name !== chosen.name).slice(0, 10);
  const message = `Only the sheet ${quote(chosen.name)} was read, and not ${others.map(quote).join(', ')}.`;
  reading.warnings.push({ code: 'other-sheets', message });
  reading.bySheet = lists.flatMap((sheet) =>
    sheet === chosen ? [{ name: sheet.name, reading }] : readOther(sheet, reading),
  );
}

function readSheet({ rows, hidden, struck }: Sheet, reading: Reading): void {
  readTable(rows, reading, { isSheet: true });
  for (const { line, text } of struck) drop(reading, 'struck', line, text);
  // A filter may hide thousands of rows, so they share one warning.
  const texts = hidden.filter(({ text }) => hasLetter(text));
  if (texts[0]) drop(reading, 'hidden', texts[0].line, texts.map(({ text }) => text).join(', '));
}

/** A sheet that cannot be read is no section. Choosing it says why. */
function readOther(sheet: NamedSheet, { options }: Reading): NonNullable<Reading['bySheet']> {
  const reading = newReading(options);
  try {
    readSheet(sheet, reading);
    return [{ name: sheet.name, reading }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
