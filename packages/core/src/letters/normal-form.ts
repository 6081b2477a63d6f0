/** Longer than any word, clue or sentence that a list can hold, however it is encoded. */
const LONGEST_NORMALISED = 2400;

/**
 * Text in NFC, for text whose length has not been checked. Normalising a run of combining marks takes
 * quadratic time, so text that is longer than anything in a list is left as it is.
 */
export function composed(text: string): string {
  return text.length > LONGEST_NORMALISED ? text : text.normalize();
}
