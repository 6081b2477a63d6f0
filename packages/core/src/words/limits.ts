/** The most that a list may hold. Lengths are in characters. */
export const MAX_WORDS = 10_000;
export const MAX_WORD_LENGTH = 60;
export const MAX_TEXT_LENGTH = 300;

/** Counts code points, so that an emoji or a rare script is not charged double. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit);
}
