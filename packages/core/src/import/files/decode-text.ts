import { quote, type Reading } from '../reading';
import { decodeAs, guessCodePage } from './code-pages';
import { refuseBinary } from './file-kind';
import { utf16Order } from './utf16-order';

/** A text file's characters, whether it is in UTF-8, UTF-16 or an older code page. */
export function decodeText(bytes: Uint8Array, reading: Reading): string {
  const wide = utf16Order(bytes);
  const text = wide ? decodeAs(bytes, wide) : decodeNarrow(bytes, reading);
  refuseBinary(text);
  return text;
}

function decodeNarrow(bytes: Uint8Array, reading: Reading): string {
  const unicode = new TextDecoder().decode(bytes);
  const broken = unicode.split('\ufffd').length - 1;
  if (broken === 0 || isUtf8(bytes)) return unicode;

  const declared = /^<\?xml[^>]{0,60}encoding=["']([\w-]+)/.exec(unicode)?.[1];
  const isMixed = unicode.replace(/[\0-\x7f\ufffd]/g, '').length >= broken;
  const codePage = guessCodePage(
    bytes,
    isMixed ? reading.options.language || 'en' : reading.options.language,
    declared,
  );
  const text =
    isMixed && /^windows-125/.test(codePage) ? decodeByLine(bytes, codePage) : decodeAs(bytes, codePage);
  const lines = text.split(/\r\n?|\n/, 20_000);
  const at = lines.findIndex((line) => /[^\0-\x7f]/.test(line));
  const example = /\p{L}{0,20}[^\0-\x7f]\p{L}{0,20}/u.exec(lines[at] ?? '')?.[0] ?? '';
  if (!declared) {
    reading.warnings.push({
      code: 'encoding-guessed',
      message: `This file is not Unicode, so it was read as ${codePage}. If ${quote(example)} looks wrong, set the language, or save the file as UTF-8.`,
      line: Math.max(at, 0) + 1,
    });
  }
  return text;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** For a UTF-8 file to which an older program has added lines. */
function decodeByLine(bytes: Uint8Array, codePage: string): string {
  // A single-byte code page keeps every line in the same place.
  const older = decodeAs(bytes, codePage).split('\n');
  const unicode = new TextDecoder().decode(bytes).split('\n');
  return unicode.map((line, index) => (line.includes('\ufffd') ? older[index] : line)).join('\n');
}
