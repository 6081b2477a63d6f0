import { LearnEmError } from '../errors';
import { decodeText } from './files/decode-text';
import { readDocx } from './files/docx';
import { isZip, refuseForeignFile, refuseForeignZip } from './files/file-kind';
import { readXlsx } from './files/xlsx';
import { unzipXml, zipNames } from './files/zip';
import { collectWords } from './list/collect';
import { guessLanguage } from './list/language';
import { warnOfRudeWords } from './list/rude-words';
import { sectionsOf } from './list/sections';
import { withoutSpareClues } from './list/spare-clues';
import { newReading, quote, Refusal, type Reading } from './reading';
import type { ReadOptions, ReadResult } from './result';
import { readText } from './files/read-text';

const MAX_FILE_BYTES = 5_000_000;

type Source = string | Uint8Array | ArrayBuffer | Blob;

/**
 * Reads pasted text, or the bytes of a text, CSV, JSON, KVTML, .xlsx or .docx file, as a word list.
 * Whatever it leaves out or has to guess comes back as a warning, and bad data as an error result.
 */
export async function readWordList(source: Source, options: ReadOptions = {}): Promise<ReadResult> {
  checkOptions(options);
  const reading = newReading(options);
  try {
    if (typeof source === 'string') {
      checkSize(source.length);
      checkSize(new TextEncoder().encode(source).length);
      readText(source, reading);
    } else {
      readBytes(await bytesOf(source), reading);
    }
    return await finish(reading);
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: { code: error.code, message: error.message } };
    throw error;
  }
}

function checkOptions({ column, spaces, ...texts }: ReadOptions): void {
  const isValid =
    [texts.fileName, texts.language, texts.sheet].every((text) => typeof (text ?? '') === 'string') &&
    (typeof column === 'number'
      ? Number.isInteger(column) && column >= 0
      : typeof (column ?? '') === 'string') &&
    [undefined, 'split', 'keep'].includes(spaces);
  if (!isValid) {
    throw new LearnEmError(
      'invalid-option',
      'fileName, language and sheet must be text, column an index from 0 or a heading, and spaces "split" or "keep".',
    );
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new Refusal(
    'file-too-large',
    'This is over the limit of 5 MB. Copy just the words and paste them in.',
  );
}

async function bytesOf(source: Exclude<Source, string>): Promise<Uint8Array> {
  // instanceof fails for bytes that were made in another frame.
  const tag = Object.prototype.toString.call(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (tag === '[object ArrayBuffer]') return new Uint8Array(source as ArrayBuffer);
  const file = source as Blob | null;
  if (typeof file?.arrayBuffer !== 'function') {
    throw new LearnEmError(
      'invalid-source',
      'readWordList takes text, a Uint8Array, an ArrayBuffer or a File.',
    );
  }
  checkSize(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(
      'damaged-file',
      'This file could not be opened. Save a copy on this device and try that.',
    );
  }
}

function readBytes(bytes: Uint8Array, reading: Reading): void {
  refuseForeignFile(bytes, reading.options.fileName);
  checkSize(bytes.length);
  if (!isZip(bytes)) return readText(decodeText(bytes, reading), reading);

  const names = zipNames(bytes);
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return readDocx(unzipXml(bytes), reading);
  if (names.includes('xl/workbook.xml')) return readXlsx(unzipXml(bytes), reading);
  refuseForeignZip(names);
}

async function finish(reading: Reading): Promise<ReadResult> {
  const { title, columns, sheets, warnings } = reading;
  const { words, lines } = collectWords(reading);
  const { column } = reading.options;
  if (!columns && !reading.hasColumns && column && column !== '*') {
    throw new Refusal(
      'no-such-column',
      `There is no column ${quote(String(column))}: this list has only one.`,
    );
  }
  const language = reading.options.language || reading.language || (await guessLanguage(words, warnings));
  warnOfRudeWords(words, lines, language, warnings);
  const { rule, sections } = sectionsOf(reading, language);
  return {
    ok: true,
    list: {
      ...(title && { title }),
      language,
      words: reading.hasSpareClues ? withoutSpareClues(words, language) : words,
      ...(rule && { rule }),
    },
    warnings: warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    ...(sections.length > 1 && { sections }),
    ...(columns && { columns }),
    ...(sheets && { sheets }),
  };
}
