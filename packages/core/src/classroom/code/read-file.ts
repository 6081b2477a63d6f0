// Fetched only when there are bytes to read, since it brings the readers of zip and XML.
import { documentOf } from '../../import/files/docx-document';
import { isZip, refuseBinary, refuseForeignFile, refuseForeignZip } from '../../import/files/file-kind';
import { utf16Order } from '../../import/files/utf16-order';
import { sheetOf } from '../../import/files/xlsx-sheet';
import { workbookOf } from '../../import/files/xlsx-workbook';
import { walkPart } from '../../import/files/xml';
import { unzipXml, zipNames, type Parts } from '../../import/files/zip';
import { Refusal, type Line } from '../../import/reading';

/** Text to search. With a `line`, all of it is on that row or in that paragraph. */
export type Passage = { text: string; line?: number; sheet?: string };

/** All the text in a file, or the code of the reason that it cannot be read. */
export function passagesOf(bytes: Uint8Array): Passage[] | string {
  try {
    refuseForeignFile(bytes);
    if (!isZip(bytes)) return [{ text: textOf(bytes) }];
    const names = zipNames(bytes);
    if (names.includes('xl/workbook.xml')) return cellsOf(unzipXml(bytes));
    if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return paragraphsOf(unzipXml(bytes));
    return refuseForeignZip(names);
  } catch (error) {
    return error instanceof Refusal ? error.code : 'damaged-file';
  }
}

/** A code is ASCII, which UTF-8 shares with the older code pages, so there is no need to tell those apart. */
function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder(utf16Order(bytes)).decode(bytes);
  refuseBinary(text);
  return text;
}

/** What is hidden, filtered out or crossed out is read too: a child handed it in all the same. */
function cellsOf(parts: Parts): Passage[] {
  const workbook = workbookOf(parts);
  const spent = { cells: 0 };
  return workbook.sheets.flatMap(({ name, part }) => {
    const { rows, hidden, struck } = sheetOf(part, workbook, spent);
    const shown = rows.map(({ line, cells }) => ({ line, text: cells.join(',') }));
    return inOrder([...shown, ...hidden, ...struck, ...linksOf(part)]).map((row) => ({
      ...row,
      sheet: name,
    }));
  });
}

/** A cell may show a name and link to the hand-in. Excel keeps what follows the `#` apart from the address. */
function linksOf(sheet: Uint8Array): Line[] {
  const links: Line[] = [];
  walkPart(sheet, {
    open(name, attribute) {
      const text = name === 'hyperlink' && attribute('location');
      if (text) links.push({ line: Number(/\d+/.exec(attribute('ref') ?? '')?.[0] ?? 1), text });
    },
  });
  return links;
}

function paragraphsOf(parts: Parts): Passage[] {
  const { paragraphs, tables } = documentOf(parts);
  const rows = tables.flat().map(({ line, cells }) => ({ line, text: cells.flat().join(' ') }));
  // Each has a line number of its own, and a code that was pasted from mail runs over several.
  const lines: string[] = [];
  for (const { line, text } of [...paragraphs, ...rows]) lines[line - 1] = text;
  return [{ text: lines.join('\n') }];
}

function inOrder(lines: Line[]): Line[] {
  return lines.sort((a, b) => a.line - b.line);
}
