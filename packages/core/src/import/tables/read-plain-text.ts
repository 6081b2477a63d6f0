import { checkCount, type Line, type Reading } from '../reading';
import { readLines } from '../text/read-lines';
import { readAnki } from './anki';
import { cardsOf } from './cards';
import { parseDelimited } from './delimited';
import { findDelimiter } from './delimiter';
import { readTable } from './read-table';

/** Reads text as a table if it is one, and otherwise as lines. */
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
