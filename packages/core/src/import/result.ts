import type { Problem } from '../errors';
import type { WordList } from '../words/word-list';

export type ReadOptions = {
  /** Only a hint: what a file is comes from its content. */
  fileName?: string;
  /** The list's language tag. It also picks the code page of a file that is not Unicode. */
  language?: string;
  /** Which column holds the words: its index from 0, its heading, or `'*'` for all of them. */
  column?: number | string;
  /** Which sheet of a workbook to read, by name. The default is the first that holds any text. */
  sheet?: string;
  /** Whether a space on a line parts two words (`split`) or belongs to a phrase (`keep`). */
  spaces?: 'split' | 'keep';
};

/** Something that was left out, changed or guessed. The set of codes can grow. */
export type ReadWarning = Problem & {
  /** From 1: a line of text, a row of a sheet, a paragraph or table row of a Word file, an item of JSON. */
  line?: number;
  /** The word in the list that this is about. */
  word?: string;
  /** The text that was left out, so that it can be put back. */
  dropped?: string;
  /** The text was knowingly left out and needs no check: a title, greeting, tip or signature round clear words. */
  minor?: true;
};

export type ReadResult =
  | {
      ok: true;
      list: WordList;
      warnings: ReadWarning[];
      /** Where the source has two or more weeks or groups, by heading, column or sheet: a list for each. */
      sections?: { title: string; list: WordList }[];
      /** Where there is a choice: a name for each column (empty if it has no words), and the one used. */
      columns?: { names: string[]; chosen: number | '*' };
      /** Where there is a choice: the sheets that hold text, and the one used. */
      sheets?: { names: string[]; chosen: string };
    }
  | { ok: false; error: Problem };
