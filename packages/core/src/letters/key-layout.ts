import { alphabetFor } from './alphabets';
import { keyboardRows } from './keyboards';

export type KeyRow = {
  keys: readonly string[];
  /** How many keys' widths stand before the first. A row with none is centred, and so must never gain a key. */
  indent?: number;
};

export type KeyLayout = {
  /** In alphabetical order there is one row, which wraps. */
  rows: KeyRow[];
  /** How many keys stand side by side, on a narrow, a middling and a wide screen. */
  columns: readonly [narrow: number, middle: number, wide: number];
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
    return {
      rows: [{ keys, indent: isWhole ? 0 : undefined }],
      columns: [NARROW, width(MIDDLE), width(WIDE)],
    };
  }
  const rows = keyboardRows(fixed, language).map((row): KeyRow => ({ keys: row }));
  const width = Math.max(1, ...rows.map((row) => row.keys.length));
  const added = keys.filter((key) => !fixed.includes(key));
  const last = rows[rows.length - 1];
  const room = width - (last?.keys.length ?? 0);
  // A row of their own would make one game taller than another, and the player would then draw it smaller.
  if (last && isWhole && room >= WRITING_KEYS) {
    last.indent = Math.min(room / 2, room - WRITING_KEYS);
    last.keys = [...last.keys, ...added.splice(0, WRITING_KEYS)];
  }
  while (added.length > 0) rows.push({ keys: added.splice(0, width) });
  return { rows, columns: [width, width, width] };
}
