import { cleanText } from '../clean-text';
import { checkCount, type Reading } from '../reading';
import { readPlainText } from '../tables/read-plain-text';
import { refuseForeignText } from './file-kind';
import { looksLikeJson, readJson } from './json';
import { readKvtml } from './kvtml';
import { mendMojibake } from './mojibake';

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
