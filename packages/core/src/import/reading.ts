import { MAX_WORDS } from '../words/limits';
import type { WordEntry } from '../words/word-list';
import type { ReadOptions, ReadResult, ReadWarning } from './result';
import { withMarks, withOtherMarks, type FocusMarks } from './text/focus-marks';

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
  /** The week or group that its table puts it in. */
  section?: string;
  /** The word with the brackets that it was written with, as in ho[pp]ing. */
  marked?: string;
  doubt?: Pick<ReadWarning, 'code' | 'message' | 'minor'>;
};

/** What has been read so far. Each format's reader adds to it. */
export type Reading = {
  options: ReadOptions;
  found: Found[];
  warnings: ReadWarning[];
  headings: Line[];
  focusMarks: FocusMarks;
  rules: (Line & Pick<Found, 'section'>)[];
  /** Each sheet of a workbook, read on its own. */
  bySheet?: { name: string; reading: Reading }[];
  title?: string;
  language?: string;
  /** A table was read, which checks the `column` option for itself. */
  hasColumns?: boolean;
  /** Translations were also taken as clues, which English words do not need. */
  hasSpareClues?: boolean;
} & Pick<Extract<ReadResult, { ok: true }>, 'columns' | 'sheets'>;

export function newReading(options: ReadOptions): Reading {
  return { options, found: [], warnings: [], headings: [], rules: [], focusMarks: new Map() };
}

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
  const { focusMarks } = reading;
  checkCount(reading.found.push(focusMarks.size > 0 ? withFocusMarks(found, focusMarks) : found));
}

function withFocusMarks(found: Found, marks: FocusMarks): Found {
  const { word, line, clue, sentence } = found;
  return {
    ...found,
    marked: withMarks(word, line, marks),
    clue: clue && withOtherMarks(clue, word, line, marks),
    sentence: sentence && withOtherMarks(sentence, word, line, marks),
  };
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
  hidden: 'it is hidden or filtered out',
  struck: 'it is crossed out',
} as const;

export type Cause = keyof typeof CAUSES;

/** Leaves text out, and asks for it to be checked. A heading above the first word names the list. */
export function drop(reading: Reading, cause: Cause, line: number, text: string, more = ''): ReadWarning {
  const dropped = text.slice(0, 5000).replace(/\s+/g, ' ').trim();
  if (cause === 'heading' && dropped.length <= 80) {
    const title = dropped.replace(/ ?:$/, '');
    reading.headings.push({ line, text: title });
    if (reading.found.length === 0) reading.title ??= title;
  }
  const warning = {
    code: cause,
    message: `${quote(dropped)} was left out: ${CAUSES[cause]}.${more}`,
    line,
    dropped,
  };
  checkCount(reading.warnings.push(warning));
  return warning;
}

/** Leaves out text that is plainly not a word, with a warning that needs no check. */
export function setAside(reading: Reading, cause: Cause, line: number, text: string): void {
  drop(reading, cause, line, text).minor = true;
}
