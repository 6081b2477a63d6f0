import type { Draft, Row } from '../draft/draft';

const isLatin = (text: string): boolean => /\p{sc=Latn}/u.test(text);

/** Whether a row's clue repeats its translation, or is in another script and could become it. */
export function hasTranslationAsClue({ word, clue, translation }: Row): boolean {
  if (translation) return clue === translation;
  return isLatin(word) && /\p{L}/u.test(clue) && !isLatin(clue);
}

/** Moves such clues to the translations, which only a child who taps for one will see. */
export function withCluesAsTranslations(draft: Draft): Draft {
  const moved = (row: Row): Row => ({ ...row, clue: '', translation: row.clue, isTyped: true });
  return { ...draft, rows: draft.rows.map((row) => (hasTranslationAsClue(row) ? moved(row) : row)) };
}
