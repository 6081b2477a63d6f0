import { shareOf } from '../clean-text';
import type { ReadOptions } from '../result';
import { isSignOff } from './asides';
import { hasWords, isBare, isCapitalised, type Part } from './part';
import { spacesPartWords } from './spaces';

/** How most of a document's words are written. A bare line that differs is a heading or a remark. */
export type Habit = {
  isLower: boolean;
  isUpper: boolean;
  /** Of one or two words. */
  isShort: boolean;
  endsInCommas: boolean;
  /** Nearly every line has an empty one above it, so that a gap means nothing. */
  isSpacedOut: boolean;
  /** Each group of lines opens with a capital. */
  hasCapitalHeadings: boolean;
  splitsAtSpaces: boolean;
};

export function isUpper(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(text.slice(0, 80)) && !/\p{Ll}/u.test(text);
}

export function habitOf(parts: readonly Part[], { spaces }: ReadOptions): Habit {
  const all = parts.slice(0, 500).filter(hasWords);
  const openers = all.filter((part) => part.isAfterGap || part === parts[0]);
  // The line that opens a group may be its heading, so the others are the better guide.
  const inner = all.filter((part, index) => part.kind === 'row' || (index > 0 && !part.isAfterGap));
  const usual = inner.length >= 2 || inner[0]?.kind === 'row' ? inner : all.slice(all.length > 1 ? 1 : 0);
  const words = usual.flatMap(({ entries }) => entries.slice(0, 50).map(({ word }) => word));
  const isLower = shareOf(words, (word) => !isCapitalised(word) && /[\p{Ll}\p{Lu}]/u.test(word)) > 0.6;

  const bare = all
    .filter((part) => isBare(part) && !part.isCell && !/[,;([]/.test(part.text))
    .map(({ text }) => text);
  const notHeadings = isLower && all.length > 1 ? bare.filter((text) => !isCapitalised(text)) : bare;
  const capitalOpeners = openers.filter(
    (part) => isBare(part) && isCapitalised(part.text) && !isSignOff(part.text),
  );
  return {
    isLower,
    isUpper: shareOf(words, isUpper) > 0.8,
    isShort: shareOf(words, (word) => !/^\S+ \S+ \S/.test(word)) >= 0.5,
    endsInCommas: all.length > 1 && shareOf(all, ({ text }) => text.endsWith(',')) >= 0.5,
    isSpacedOut: shareOf(all.slice(1), (part) => part.isAfterGap && part.kind === 'entry') > 0.7,
    hasCapitalHeadings:
      capitalOpeners.length >= Math.max(2, openers.length * 0.7) && openers.length < all.length * 0.6,
    splitsAtSpaces: spaces
      ? spaces === 'split'
      : bare.length >= all.length / 2 && spacesPartWords(notHeadings),
  };
}
