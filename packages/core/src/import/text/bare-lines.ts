import { shareOf, tokensOf } from '../clean-text';
import { isEnglish } from '../list/english';
import { quote } from '../reading';
import type { ReadOptions } from '../result';
import { isSignOff } from './asides';
import { isKindOfWords, isLabel } from './labels';
import { isSentence } from './pairs';
import { hasWords, isBare, isCapitalised, isSpacedOut, rowPart, textPart, type Part } from './part';
import { hasGlue, spacesPartWords, splitAtSpaces } from './spaces';

/** How most of the words are written. A bare line that differs is a heading or a remark. */
type Habit = {
  isLower: boolean;
  isUpper: boolean;
  isShort: boolean;
  endsInCommas: boolean;
  isSpacedOut: boolean;
  /** Each group of lines opens with a capital. */
  hasCapitalHeadings: boolean;
  splitsAtSpaces: boolean;
};

/** Settles the lines whose own shape says nothing, by how the others are written. */
export function settleBareLines(parts: readonly Part[], options: ReadOptions): Part[] {
  const habit = habitOf(parts, options);
  const settled: Part[] = [];
  let isMessage = false;
  parts.forEach((part, index) => {
    const opens = !hasWords(settled[index - 1]) || part.isAfterGap;
    let result = part;
    const isClosing = isSignOff(part.text)
      ? isMessage || (habit.isLower && index > 0)
      : isMessage && index >= parts.length - 2 && /^(thanks|cheers)$/.test(part.text);
    if (isClosing && !part.isMarked) result = textPart(part, 'message');
    else if (isBare(part))
      result =
        settlePhrase(part, habit, options) ??
        settleHeading(part, parts[index + 1], { opens, isFirst: index === 0 }, habit);
    else if (part.kind === 'entry' && part.isMarked && options.spaces === 'split') result = split(part);
    isMessage ||= result.kind === 'message' || /^(From|Subject):/.test(part.text);
    settled.push(result);
  });
  return settled;
}

function isUpper(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(text.slice(0, 80)) && !/\p{Ll}/u.test(text);
}

function habitOf(parts: readonly Part[], { spaces }: ReadOptions): Habit {
  const sample = parts.slice(0, 500);
  const all = sample.filter(hasWords);
  const starts = sample.filter((part, index) => hasWords(part) && (part.isAfterGap || index === 0));
  // The line that opens a group may be its heading, so the others are the better guide.
  const inner = all.filter((part, index) => part.kind === 'row' || (index > 0 && !part.isAfterGap));
  const usual = inner.length >= 2 || inner[0]?.kind === 'row' ? inner : all.slice(all.length > 1 ? 1 : 0);
  const words = usual.flatMap(({ entries }) => entries.slice(0, 50).map(({ word }) => word));
  const isLower = shareOf(words, (word) => !isCapitalised(word) && /[\p{Ll}\p{Lu}]/u.test(word)) > 0.6;
  const lines = all.filter((part) => isBare(part) && !part.isCell && !/[,;([]/.test(part.text));
  const rows = lines
    .map(({ text }) => text)
    .filter((text) => !(isLower && isCapitalised(text) && lines.length > 1));
  return {
    isLower,
    isUpper: shareOf(words, isUpper) > 0.8,
    isShort: shareOf(words, (word) => !/^\S+ \S+ \S/.test(word)) >= 0.5,
    endsInCommas: all.length > 1 && shareOf(all, ({ text }) => text.endsWith(',')) >= 0.5,
    isSpacedOut: isSpacedOut(parts),
    hasCapitalHeadings:
      starts.filter((part) => isBare(part) && isCapitalised(part.text)).length >=
        Math.max(2, starts.length * 0.7) && starts.length < all.length * 0.6,
    splitsAtSpaces: spaces ? spaces === 'split' : lines.length >= all.length / 2 && spacesPartWords(rows),
  };
}

function split(part: Part): Part {
  const words = splitAtSpaces(part.text);
  return words.length > 1 && part.entries[0]?.word === part.text
    ? rowPart(part, words, { isSplit: true })
    : part;
}

/** A bare line of several words may be a remark, or words with only spaces between them. */
function settlePhrase(part: Part, habit: Habit, { spaces }: ReadOptions): Part | undefined {
  const { text } = part;
  const size = tokensOf(text.replace(/[([][^()[\]]*[)\]]/g, '')).length;
  if (size < 2) return undefined;
  const isCapital = isCapitalised(text);
  const isRemark =
    (isSentence(text) && habit.isShort) || (isCapital && text.endsWith(',') && !habit.endsInCommas);
  if (isRemark) return textPart(part, 'message');
  if (
    habit.splitsAtSpaces &&
    (spaces || !part.isCell) &&
    !(isCapital && habit.isLower && !spaces && /\s\p{Lu}|\d/u.test(text) && size < 4)
  )
    return split(part);
  if (spaces || !habit.isShort) return undefined;
  if (size > 3 && !hasGlue(text) && !/[,\p{Lu}]/u.test(text)) return split(part);
  return size > 4 ||
    (size > 2 && isCapital && habit.isLower && hasGlue(text) && part.line > 1 && !part.isAfterGap)
    ? textPart(part, 'message')
    : undefined;
}

/** A bare line at the top of some words may be their heading. In doubt it is kept, with a warning. */
function settleHeading(
  part: Part,
  next: Part | undefined,
  { opens, isFirst }: { opens: boolean; isFirst: boolean },
  habit: Habit,
): Part {
  const { text } = part;
  if (!next || next.line === part.line) return part;
  const size = tokensOf(text).length;
  const isCapital = isCapitalised(text);
  const standsOut = (habit.isLower && isCapital) || (habit.isUpper && /\p{Ll}/u.test(text));
  if (!hasWords(next))
    return isFirst && next.kind === 'heading' && isCapital && (standsOut || size > 1)
      ? textPart(part, 'heading')
      : part;
  const isPlural = /[^su]s$/.test(text);
  // "word" heads a column, but it is also taught with work, worm and world.
  const namesColumn =
    (isFirst && /^(words?|spellings?|vocabulary|palabras?|mots?)$/i.test(text) && !/^wor/i.test(next.text)) ||
    (opens && size > (isFirst ? 1 : 2) && isLabel(text));
  const isInitial = habit.isLower && /^[B-Z]$/.test(text) && next.text.toUpperCase().startsWith(text);
  const isTitle =
    isFirst && isCapital && size > 1 && !next.text.includes(' ') && (isPlural || next.isAfterGap);
  // A phone puts a capital on the first word typed, and "New York" needs both of its own.
  const isMoreThanAName =
    size > 2 ||
    (size > 1 && (hasGlue(text) || /\d|\s-|\s\p{Ll}/u.test(text))) ||
    (isPlural && (isFirst || size > 1));
  const isSure =
    habit.isUpper ||
    isUpper(text) ||
    habit.hasCapitalHeadings ||
    isMoreThanAName ||
    (isFirst && next.isAfterGap);
  const isOver = !next.isAfterGap || (isFirst && !habit.isSpacedOut);
  if (
    namesColumn ||
    isInitial ||
    (isTitle && isOver) ||
    (standsOut && isOver && (isKindOfWords(text) || (opens && isSure)))
  )
    return textPart(part, 'heading');
  if (!standsOut || !(opens || isEnglish(text))) return part;
  const message = `${quote(text)} was kept as a word, but it may be a heading.`;
  return { ...part, entries: [{ word: text, doubt: { code: 'maybe-heading', message } }] };
}
