import { decodeAs } from './code-pages';
import type { Reading } from '../reading';

/** Undoes "cafÃ©": UTF-8 that a spreadsheet opened as windows-1252 and saved again. */
export function mendMojibake(text: string, reading: Reading): string {
  const at = text.search(/[ÃÂÅÄÐÑÎÏ][\u0080-\u00bf\u0152-\u0192\u02c6\u02dc\u2013-\u2122]|â€|ï»¿/);
  if (at < 0) return text;
  const table = decodeAs(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    'windows-1252',
  );
  const strict = new TextDecoder('utf-8', { fatal: true });
  let mended: string;
  try {
    mended = text
      .replace(/^\ufeff/, '')
      .replace(/[^\0-\x7f]+/g, (garbled) =>
        strict.decode(
          Uint8Array.from(garbled, (char) => (char < '\u0100' ? char.charCodeAt(0) : table.indexOf(char))),
        ),
      );
  } catch {
    return text;
  }
  reading.warnings.push({
    code: 'encoding-mended',
    message: 'Accented letters had been garbled, as in “Ã©” for “é”, and were put right. Check them.',
    line: text.slice(0, at).split(/\r\n?|\n/).length,
  });
  return mended;
}
