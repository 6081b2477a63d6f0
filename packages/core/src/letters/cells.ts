import { alphabetFor } from './alphabets';
import { keyOf, lowerCase } from './fold';
import { graphemes, hasLetter } from './graphemes';

/** One place in a word. */
export type Cell = {
  /** As the teacher wrote it, in NFC. */
  readonly text: string;
  /** The picker key that opens it, or `null` for what shows from the start: spaces, punctuation, digits. */
  readonly key: string | null;
};

/** A word as a row of cells. Joined, their texts give the word in NFC. */
export function cellsOf(word: string, language?: string): Cell[] {
  const alphabet = alphabetFor(word, language);
  const parts = graphemes(word.normalize('NFC'));
  const cells: Cell[] = [];
  for (let i = 0; i < parts.length; i++) {
    let text = parts[i] ?? '';
    const next = parts[i + 1];
    if (next && alphabet?.letters.includes(lowerCase(text + next))) {
      text += next;
      i++;
    }
    cells.push({ text, key: hasLetter(text) ? keyOf(text, alphabet) : null });
  }
  return cells;
}
