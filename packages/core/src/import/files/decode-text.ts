import { quote, type Reading } from '../reading';
import { decodeAs, guessCodePage } from './code-pages';
import { unsupported } from './file-kind';

/** A text file's characters, whether it is in UTF-8, UTF-16 or an older code page. */
export function decodeText(bytes: Uint8Array, reading: Reading): string {
  const wide = utf16Order(bytes);
  const text = wide ? decodeAs(bytes, wide) : decodeNarrow(bytes, reading);
  const sample = text.slice(0, 4000).replace(/\0+$/, '');
  const controls = sample.replace(/[\s\P{Cc}]/gu, '').length;
  if (controls > 2 + sample.length / 50)
    throw unsupported('not a text file', 'Save it as .docx, .xlsx or .csv');
  return text;
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, line ends and Latin letters still leave a zero in every other byte.
  let even = 0;
  let odd = 0;
  for (let at = 0; at + 1 < Math.min(bytes.length, 4000); at += 2) {
    if (bytes[at] === 0 && bytes[at + 1] !== 0) even++;
    if (bytes[at] !== 0 && bytes[at + 1] === 0) odd++;
  }
  if (Math.max(even, odd) < 2 || Math.min(even, odd) * 3 > Math.max(even, odd)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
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
