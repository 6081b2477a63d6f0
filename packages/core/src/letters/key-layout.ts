import { alphabetFor } from './alphabets';
import { keyboardRows } from './keyboards';

export type KeyLayout = {
  /** In alphabetical order there is one row, which wraps. */
  rows: (readonly string[])[];
  /** How many keys stand side by side, on a narrow, a middling and a wide screen. */
  columns: readonly [narrow: number, middle: number, wide: number];
  /** True if a short last line must start where the others do. Centred, its letters would move with each added key. */
  isFlush: boolean;
};

const NARROW = 7;
const MIDDLE = 10;
const WIDE = 14;

/** The apostrophe and the hyphen, which follow the alphabet wherever a word is written. */
const WRITING_KEYS = 2;

/** The width of the fewest and most even lines that hold `count` keys, and `spare` more if they fit. */
function evenLines(count: number, spare: number, most: number): number {
  return Math.min(most, Math.ceil((count + spare) / Math.ceil(count / most))) || 1;
}

/**
 * Where keys stand. If they hold a whole alphabet, its letters' places depend on that alphabet alone, so that they are
 * the same in every game and for every word.
 */
export function keyLayout(keys: readonly string[], language: string, isKeyboard: boolean): KeyLayout {
  const alphabet = alphabetFor(keys.join(''), language)?.letters;
  const isWhole = !!alphabet?.every((letter) => keys.includes(letter));
  const fixed = isWhole ? keys.filter((key) => alphabet?.includes(key)) : keys;

  if (!isKeyboard) {
    const width = (most: number): number => evenLines(fixed.length, isWhole ? WRITING_KEYS : 0, most);
    return { rows: [keys], columns: [NARROW, width(MIDDLE), width(WIDE)], isFlush: isWhole };
  }
  const rows = keyboardRows(fixed, language);
  const width = Math.max(1, ...rows.map((row) => row.length));
  const added = keys.filter((key) => !fixed.includes(key));
  while (added.length > 0) rows.push(added.splice(0, width));
  return { rows, columns: [width, width, width], isFlush: false };
}
