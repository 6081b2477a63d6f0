import type { WordEntry } from '@learn-em/core';
import { sharedLanguage } from '@learn-em/core/internal';
import { openSlot } from './slot';

/** A word from a teacher's list, with what lets it be asked for without being shown. `language` has no region. */
export type CuedWord = Pick<WordEntry, 'word' | 'sentence' | 'clue' | 'emoji'> & { language: string };

type Row = [language: string, word: string, sentence: string, clue: string, emoji: string];

/** One child's cues, the most recently met first. */
export type StoredCues = { words: Row[] };

/** About 300 words with a sentence each. A word that drops out is still practised, by voice or by looking. */
const MOST_CHARACTERS = 20_000;

/** The first row for each word, as far as there is room. */
function cuesFrom(rows: readonly Row[]): StoredCues {
  const seen = new Set<string>();
  let room = MOST_CHARACTERS;
  const words = rows.filter((row) => {
    const key = `${row[0]} ${row[1]}`;
    if (seen.has(key)) return false;
    seen.add(key);
    room -= JSON.stringify(row).length + 1;
    return room >= 0;
  });
  return { words };
}

/** Keeps the cues of words that a child has just met. With no `learnerId`, she is the guest. False if it failed. */
export function addCues(learnerId: string | undefined, words: readonly CuedWord[]): boolean {
  const rows = words
    .filter(({ sentence, clue, emoji }) => sentence || clue || emoji)
    .map((one): Row => [
      sharedLanguage(one.language),
      one.word,
      one.sentence ?? '',
      one.clue ?? '',
      one.emoji ?? '',
    ]);
  if (rows.length === 0) return true;
  return openSlot<StoredCues>('cues', { learnerId }).change((stored) =>
    cuesFrom([...rows, ...(stored?.words ?? [])]),
  );
}

const isRow = (row: unknown): row is Row =>
  Array.isArray(row) && row.length === 5 && row.every((field) => typeof field === 'string');

/** A child's cues, the most recently met first. Damaged ones are left out. */
export function readCues(learnerId: string | undefined): CuedWord[] {
  const rows: unknown = openSlot<StoredCues>('cues', { learnerId }).read()?.words;
  return (Array.isArray(rows) ? rows : []).filter(isRow).map(([language, word, sentence, clue, emoji]) => ({
    language,
    word,
    ...(sentence && { sentence }),
    ...(clue && { clue }),
    ...(emoji && { emoji }),
  }));
}

/** A learner's cues with the guest's added. */
export function adoptCues(own: StoredCues | undefined, guest: StoredCues): StoredCues {
  return cuesFrom([...guest.words, ...(own?.words ?? [])]);
}
