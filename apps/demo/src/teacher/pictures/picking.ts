import { findSentences } from '@learn-em/core/scheme';
import { isPlayable, pictureOf, wordOf, type Draft, type Row } from '../draft/draft';

/** A word for which the teacher chose to have no picture does not lack one. */
export const lacksPicture = (row: Row): boolean => isPlayable(wordOf(row)) && !pictureOf(row);

function picked(row: Row, emoji: string): Row {
  return { ...row, picture: { emoji, word: row.word, isPicked: true }, isTyped: true };
}

/** An empty `emoji` is for no picture. */
export function withPicture(draft: Draft, id: number, emoji: string): Draft {
  return { ...draft, rows: draft.rows.map((row) => (row.id === id ? picked(row, emoji) : row)) };
}

/** The pictures that the scheme and the packs have for these words, by word. */
export async function loadPictures(words: readonly string[], language: string): Promise<Map<string, string>> {
  const found = await findSentences(words, { language });
  return new Map(found.flatMap((entry) => (entry?.emoji ? [[entry.word, entry.emoji] as const] : [])));
}

/** Fills only the pictures that are lacking. */
export function withPictures(rows: readonly Row[], pictures: ReadonlyMap<string, string>): Row[] {
  return rows.map((row) => {
    const emoji = lacksPicture(row) && pictures.get(wordOf(row));
    return emoji ? picked(row, emoji) : row;
  });
}
