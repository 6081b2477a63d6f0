import type { Line, Reading } from '../reading';
import { parseDelimited } from './delimited';
import { readTable } from './read-table';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|tags|notetype|deck) column):(.*)$/i;
const SEPARATORS: Readonly<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};

/** Reads an export that opens with Anki's settings, and says whether it was one. */
export function readAnki(text: string, lines: readonly Line[], reading: Reading): boolean {
  const settings = new Map<string, string>();
  let lastLine = 0;
  for (const { line, text: content } of lines) {
    const [, name, value = ''] = SETTING.exec(content.trimStart()) ?? [];
    if (!name) break;
    settings.set(name.toLowerCase(), value);
    lastLine = line;
  }
  if (settings.size === 0) return false;

  const separator = settings.get('separator') ?? 'tab';
  const named = SEPARATORS[separator.toLowerCase().replace(/[^a-z]/g, '')];
  const delimiter = typeof named === 'string' ? named : separator.charAt(0) || '\t';
  const skipped = [...settings]
    .filter(([name]) => name.endsWith(' column'))
    .map(([, value]) => parseInt(value) - 1);
  const body = '\n'.repeat(lastLine) + text.split('\n').slice(lastLine).join('\n');
  const rows = parseDelimited(body, delimiter, reading).map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, column) => (skipped.includes(column) ? '' : cell)),
  }));
  readTable(rows, reading, { names: settings.get('columns')?.split(delimiter), isCards: true });
  return true;
}
