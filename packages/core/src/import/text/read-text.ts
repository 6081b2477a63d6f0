import { refuseForeignText } from '../files/file-kind';
import { looksLikeJson, readJson } from '../files/json';
import { readKvtml } from '../files/kvtml';
import { checkCount, type Line, type Reading } from '../reading';
import { readAnki } from '../tables/anki';
import { cardsOf } from '../tables/cards';
import { parseDelimited } from '../tables/delimited';
import { findDelimiter } from '../tables/delimiter';
import { readTable } from '../tables/read-table';
import { cleanText } from './clean-text';
import { mendMojibake } from './mojibake';
import { readLines } from './read-lines';

/** Works out which form some text is in, and reads it. */
export function readText(raw: string, reading: Reading): void {
  if (!/^\s*[<[{]/.test(raw)) checkCount(piecesIn(raw) / 5);
  // A list copied from a chat may come in a code fence.
  const text = cleanText(mendMojibake(raw, reading)).replace(/^```\w* *$/gm, '');
  if (/^\s*</.test(text) && text.slice(0, 20_000).includes('<kvtml')) return readKvtml(text, reading);
  refuseForeignText(text);
  if (looksLikeJson(text)) readJson(text, reading);
  else readPlainText(text, reading);
}

/** A rough count of lines and cells, which is far quicker than reading them. */
function piecesIn(text: string): number {
  let count = 0;
  for (const end = /[^\s,;|][\n\r\t,;|]/g; end.test(text);) count++;
  return count;
}

export function readPlainText(text: string, reading: Reading): void {
  const lines: Line[] = [];
  text.split('\n').forEach((content, index) => {
    if (/[^\s,;]/.test(content)) checkCount(lines.push({ line: index + 1, text: content }));
  });
  if (readAnki(text, lines, reading)) return;

  const isSheet = /\.[ct]sv$/i.test(reading.options.fileName ?? '');
  const [excel = '', declared] = /^\s*"?sep=(.)"?[,;\t ]*(?=\n|$)/i.exec(text) ?? [];
  if (declared) {
    const rest = excel.replace(/[^\n]/g, '') + text.slice(excel.length);
    return readTable(parseDelimited(rest, declared, reading), reading, {
      isSheet: true,
      delimiter: declared,
    });
  }
  const cards = cardsOf(lines);
  if (cards) return readTable(cards, reading);
  const delimiter = findDelimiter(lines, isSheet);
  if (delimiter) readTable(parseDelimited(text, delimiter, reading), reading, { isSheet, delimiter, lines });
  else readLines(lines, reading);
}
