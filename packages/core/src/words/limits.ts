/** The most that a list may hold. Lengths are in characters. */
export const MAX_WORDS = 10_000;
export const MAX_WORD_LENGTH = 60;
export const MAX_TEXT_LENGTH = 300;

/** Counts code points, so that an emoji or a rare script is not charged double. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit);
}

/**
 * Whether text is too long to be a word in any Unicode form: one character is made of at most four. Ask before
 * normalising, which takes quadratic time on a run of combining marks.
 */
export function isTooLongToNormalise(word: string): boolean {
  return isLongerThan(word, MAX_WORD_LENGTH * 4);
}
