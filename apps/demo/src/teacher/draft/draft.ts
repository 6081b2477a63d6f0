import type { Activity, GameName, GameOptions, Level, WordEntry, WordList } from '@learn-em/core';
import type { ReadOptions, ReadResult, ReadWarning } from '@learn-em/core/import';

export type Cells = { word: string; clue: string; sentence: string };

/** One line of the table. */
export type Row = Cells & {
  id: number;
  level?: Level;
  emoji?: string;
  /** What the reader gave, so that reading again can tell the teacher's changes from its own. */
  asRead?: Cells;
  isTyped?: boolean;
};

export type Read = Extract<ReadResult, { ok: true }>;

/** A list as the teacher is working on it. */
export type Draft = {
  id: string;
  /** What is in the paste box. */
  text: string;
  /** The text or the way to read it has changed, and the table has not caught up. */
  isStale: boolean;
  /** The file that the rows were read from, while it is still at hand. */
  file?: { name: string; bytes: Uint8Array };
  choices: Pick<ReadOptions, 'column' | 'sheet' | 'spaces'>;
  /** What the teacher set, which wins over what the reader found. */
  title?: string;
  language?: string;
  found: Pick<Read, 'columns' | 'sheets'> & { title?: string; language: string; isFromFile?: boolean };
  rows: Row[];
  /** Words that were read and then removed, and lines that were put back. Reading again respects both. */
  removed: string[];
  restored: string[];
  warnings: ReadWarning[];
  game: GameName;
  options: GameOptions;
};

export function newDraft(): Draft {
  return {
    id: Date.now().toString(36) + Math.random().toString(36).slice(2, 6),
    text: '',
    isStale: false,
    choices: {},
    found: { language: 'en' },
    rows: [],
    removed: [],
    restored: [],
    warnings: [],
    game: 'flower',
    options: {},
  };
}

export function rowOf({ word, clue = '', sentence = '', level, emoji }: WordEntry, id: number): Row {
  return { id, word, clue, sentence, level, emoji };
}

/** A draft that starts from a pack or a link. */
export function draftOf({ list, game, options }: Pick<Activity, 'list'> & Partial<Activity>): Draft {
  const draft = { ...newDraft(), title: list.title, language: list.language, rows: list.words.map(rowOf) };
  // In a link, an option that is left out is off, whatever the list maker would choose for a new list.
  return game ? { ...draft, game, options: { spellAtEnd: false, ignoreCase: false, ...options } } : draft;
}

export function isBlank({ text, rows, title }: Draft): boolean {
  return !text.trim() && !title && rows.every(({ word, clue, sentence }) => !(word + clue + sentence));
}

export const titleOf = (draft: Draft): string => draft.title ?? draft.found.title ?? '';
export const languageOf = (draft: Draft): string => draft.language ?? draft.found.language;

export const MAX_WORDS = 10_000;

/** A word as the games will compare it. */
export function wordOf({ word }: Cells): string {
  return word.normalize().replace(/\s+/g, ' ').trim();
}

export function isPlayable(word: string): boolean {
  return /[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]/u.test(word) && [...word].length <= 60;
}

/** The rows that can be played, each word once. */
export function listOf(rows: readonly Row[], title: string, language: string): WordList {
  const byWord = new Map<string, WordEntry>();
  for (const row of rows) {
    const word = wordOf(row);
    const [clue, sentence] = [row.clue.trim(), row.sentence.trim()];
    const { level, emoji } = row;
    if (!isPlayable(word) || byWord.has(word) || byWord.size === MAX_WORDS) continue;
    byWord.set(word, {
      word,
      ...(level && { level }),
      ...(clue && { clue }),
      ...(sentence && { sentence }),
      ...(emoji && { emoji }),
    });
  }
  return { ...(title.trim() && { title: title.trim() }), language, words: [...byWord.values()] };
}
