import { MAX_WORDS } from '../words/limits';
import type { WordEntry } from '../words/word-list';
import type { ReadOptions, ReadResult, ReadWarning } from './result';

/** Stops a reading from any depth. `readWordList` turns it into a result. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export type Line = { line: number; text: string };
export type Row = { line: number; cells: string[] };

/** A word as it stood in the file, before it is tidied and merged. */
export type Found = WordEntry & {
  line: number;
  /** The number written before it, which restores the order of a list printed in columns. */
  order?: number;
  /** A program wrote it, so there is no numbering or stray punctuation to take off. */
  exact?: boolean;
  doubt?: { code: string; message: string };
};

/** What has been read so far. Each format's reader adds to it. */
export type Reading = {
  options: ReadOptions;
  found: Found[];
  warnings: ReadWarning[];
  title?: string;
  language?: string;
  /** A table was read, which checks the `column` option for itself. */
  hasColumns?: boolean;
} & Pick<Extract<ReadResult, { ok: true }>, 'columns' | 'sheets'>;

/** Repeats and headings may take a file past the word limit, but not this far. */
const MAX_PIECES = MAX_WORDS * 10;

export function tooManyWords(): Refusal {
  return new Refusal(
    'too-many-words',
    'A list can hold at most 10,000 words. Split this one into shorter lists.',
  );
}

/** Refuses a count of lines, cells or words before any time is spent on them. */
export function checkCount(count: number): void {
  if (count > MAX_PIECES) throw tooManyWords();
}

export function addWord(reading: Reading, found: Found): void {
  checkCount(reading.found.push(found));
}

/** Text as it appears in a message. */
export function quote(text: string): string {
  return `“${text.length > 50 ? `${[...text.slice(0, 80)].slice(0, 40).join('')}…` : text}”`;
}

const CAUSES = {
  heading: 'it looks like a heading',
  'column-headings': 'it looks like the names of the columns',
  'form-field': 'it looks like a name, a date or another part of a form',
  message: 'it looks like part of a message or an instruction',
  'no-letters': 'it has no letters',
  'no-word': 'its word is missing',
  'word-too-long': 'a word can have at most 60 characters',
  duplicate: 'it is already in the list',
} as const;

export type Cause = keyof typeof CAUSES;

/** Leaves text out, and says so. A heading above the first word names the list. */
export function drop(reading: Reading, cause: Cause, line: number, text: string, more = ''): void {
  const dropped = text.slice(0, 1000).replace(/\s+/g, ' ').trim();
  if (cause === 'heading' && reading.found.length === 0 && dropped.length <= 80) {
    reading.title ??= dropped.replace(/ ?:$/, '');
  }
  const message = `${quote(dropped)} was left out: ${CAUSES[cause]}.${more}`;
  checkCount(reading.warnings.push({ code: cause, message, line, dropped }));
}
