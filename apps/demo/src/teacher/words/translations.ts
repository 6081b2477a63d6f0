import type { Draft, Row } from '../draft/draft';

const isLatin = (text: string): boolean => /\p{sc=Latn}/u.test(text);

/**
 * The rows whose clue repeats its translation, or could become it: the clue is in another script, or none in the list
 * is longer than two words.
 */
export function translationsAsClues(rows: readonly Row[]): Row[] {
  const areShort = rows.every(({ clue }) => clue.trim().split(/\s+/).length <= 2);
  return rows.filter(({ word, clue, translation }) =>
    translation ? clue === translation : isLatin(word) && /\p{L}/u.test(clue) && (areShort || !isLatin(clue)),
  );
}

/** Moves such clues to the translations, which only a child who taps for one will see. */
export function withCluesAsTranslations(draft: Draft): Draft {
  const toMove = new Set(translationsAsClues(draft.rows));
  const moved = (row: Row): Row => ({ ...row, clue: '', translation: row.clue, isTyped: true });
  return { ...draft, rows: draft.rows.map((row) => (toMove.has(row) ? moved(row) : row)) };
}
