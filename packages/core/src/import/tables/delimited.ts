import Papa from 'papaparse';
import { checkCount, type Reading, type Row } from '../reading';
import { GAP } from './delimiter';

/** The rows of CSV or the like, each with the line on which it starts. */
export function parseDelimited(source: string, delimiter: string, reading: Reading): Row[] {
  if (delimiter === GAP) return byLine(source, (text) => text.trim().split(/ {2,}|\t/));
  const isUsual = /^[\t,;|]$/.test(delimiter);
  if (!isUsual && delimiter !== ' ' && delimiter !== ':')
    return byLine(source, (text) => text.split(delimiter));

  // People type a space before an opening quote, which CSV does not allow.
  const text = isUsual ? source.replace(new RegExp(`(^|[${delimiter}\\n]) +"(?!")`, 'g'), '$1"') : source;
  const config = { delimiter, newline: '\n' } as const;
  const { data, errors } = hasSoundQuotes(text, delimiter)
    ? Papa.parse<string[]>(text, config)
    : { data: [], errors: [0] };
  if (errors.length === 0) {
    const rows: Row[] = [];
    let line = 1;
    for (const cells of data) {
      if (cells.some((cell) => cell.trim())) checkCount(rows.push({ line, cells }));
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
      line++;
    }
    return rows;
  }
  // One stray quote would swallow every row after it, so each line is now read alone.
  return byLine(text, (content, line) => {
    if (!content.includes('"')) return content.split(delimiter);
    if (hasSoundQuotes(content, delimiter)) return Papa.parse<string[]>(content, config).data[0] ?? [];
    if (content.split('"').length % 2 === 0) {
      reading.warnings.push({
        code: 'stray-quote',
        message: 'A quotation mark is never closed. Check this row.',
        line,
      });
    }
    return content.split(delimiter);
  });
}

/** Whether each cell that opens with a quote also ends with one. Papa Parse is slow to find out that it does not. */
function hasSoundQuotes(text: string, delimiter: string): boolean {
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
    if (at > 0 && text[at - 1] !== delimiter && text[at - 1] !== '\n') continue;
    do at = text.indexOf('"', at + 1) + 1;
    while (at > 0 && text[at] === '"');
    if (at === 0) return false;
    while (text[at] === ' ' && delimiter !== ' ') at++;
    if (at < text.length && text[at] !== delimiter && text[at] !== '\n') return false;
  }
  return true;
}

function byLine(text: string, split: (text: string, line: number) => string[]): Row[] {
  const rows: Row[] = [];
  text.split('\n').forEach((content, index) => {
    if (content.trim()) checkCount(rows.push({ line: index + 1, cells: split(content, index + 1) }));
  });
  return rows;
}
