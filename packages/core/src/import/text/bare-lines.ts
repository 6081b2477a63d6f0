import { tokensOf } from '../clean-text';
import { isEnglish } from '../english';
import { quote } from '../reading';
import type { ReadOptions } from '../result';
import { isSignOff } from './asides';
import { isUpper, type Habit } from './habit';
import { isKindOfWords, isLabel } from './labels';
import { isSentence } from './pairs';
import { hasWords, isBare, isCapitalised, rowPart, textPart, type Part } from './part';
import { hasGlue, splitAtSpaces } from './spaces';

/** Where a bare line stands. It `opens` a group if a gap, a heading or prose is above it. */
type Place = { isFirst: boolean; opens: boolean; next?: Part };

/** Settles the lines whose own shape says nothing, by how they differ from the habit. */
export function settleBareLines(parts: readonly Part[], habit: Habit, { spaces }: ReadOptions): Part[] {
  let isMessage = false;
  let above: Part | undefined;

  function closesMessage({ text, isMarked, isAfterGap, entries }: Part, index: number): boolean {
    if (isMarked || index === 0 || entries[0]?.sentence) return false;
    const hasNoCapitals = isMessage && !/\p{Lu}/u.test(parts[0]?.text ?? '');
    if (!isSignOff(text)) return hasNoCapitals && index >= parts.length - 2 && /^(thanks|cheers)$/.test(text);
    if (text.endsWith(',') && !habit.endsInCommas) return true;
    const isCommonWord =
      /^(Love|Best|Yours)$/.test(text) || (/^\w+$/.test(text) && !habit.isLower && index < parts.length - 4);
    return (isMessage || habit.isLower) && (!isCommonWord || (isAfterGap && !habit.isSpacedOut));
  }

  function settle(part: Part, index: number): Part {
    if (closesMessage(part, index)) return textPart(part, 'message');
    if (!isBare(part)) return spaces === 'split' && part.kind === 'entry' ? split(part) : part;
    const place = {
      isFirst: index === 0,
      opens: part.isAfterGap || !hasWords(above),
      next: parts[index + 1],
    };
    const phrase = part.text.includes(' ') ? settlePhrase(part, place, habit, spaces) : undefined;
    return (
      phrase ?? (isHeading(part, place, habit) ? textPart(part, 'heading') : withDoubt(part, place, habit))
    );
  }

  return parts.map((part, index) => {
    above = settle(part, index);
    isMessage ||= above.kind === 'message' || /^(From|Subject):/.test(part.text);
    return above;
  });
}

function split(part: Part): Part {
  const words = splitAtSpaces(part.text);
  return words.length > 1 && part.entries[0]?.word === part.text
    ? rowPart(part, words, { isSplit: true })
    : part;
}

/** A bare line of several words may be a remark, or words with only spaces between them. */
function settlePhrase(
  part: Part,
  { opens }: Place,
  habit: Habit,
  spaces: ReadOptions['spaces'],
): Part | undefined {
  const { text } = part;
  const size = tokensOf(text.replace(/[([][^()[\]]*[)\]]/g, '')).length;
  const isCapital = isCapitalised(text);
  const isPunctuated =
    (isSentence(text) && habit.isShort) || (isCapital && text.endsWith(',') && !habit.endsInCommas);
  if (size < 2) return undefined;
  if (isPunctuated) return textPart(part, 'message');
  if (spaces) return spaces === 'split' ? split(part) : undefined;

  const isTitle = isCapital && habit.isLower && size < 4 && /\s\p{Lu}|\d/u.test(text);
  if (habit.splitsAtSpaces && !part.isCell && !isTitle) return split(part);
  if (!habit.isShort) return undefined;
  if (size > 3 && !hasGlue(text) && !/[,\p{Lu}]/u.test(text)) return split(part);
  const isRemark = size > 4 || (size > 2 && !opens && standsOut(text, habit) && hasGlue(text));
  return isRemark ? textPart(part, 'message') : undefined;
}

function standsOut(text: string, habit: Habit): boolean {
  return (habit.isLower && isCapitalised(text)) || (habit.isUpper && /\p{Ll}/u.test(text));
}

function isHeading({ text, line }: Part, { isFirst, opens, next }: Place, habit: Habit): boolean {
  if (!next || next.line === line) return false;
  const isPhrase = text.includes(' ');
  const isTitleLike = standsOut(text, habit) || (isPhrase && isCapitalised(text));
  if (!hasWords(next)) return isFirst && next.kind === 'heading' && isTitleLike;
  // "word" heads a column, but it is also taught with work, worm and world.
  if (isFirst && /^(words?|spellings?|vocabulary|palabras?|mots?)$/i.test(text) && !/^wor/i.test(next.text))
    return true;
  if (opens && isPhrase && (isFirst || tokensOf(text).length > 2) && isLabel(text)) return true;
  if (!isTitleLike) return false;
  if (next.isAfterGap)
    return isFirst && !habit.isSpacedOut && (standsOut(text, habit) || !next.text.includes(' '));
  if (!standsOut(text, habit)) return isFirst && isPlural(text) && !next.text.includes(' ');

  const isInitial = text.length === 1 && text !== 'A' && next.text.toUpperCase().startsWith(text);
  if (isInitial || isKindOfWords(text)) return true;
  // A phone puts a capital on the first word typed, and "New York" needs both of its own.
  const mayBeWord =
    /^\S+( \p{Lu}\p{L}+)?$/u.test(text) && !isUpper(text) && !(isPlural(text) && (isFirst || isPhrase));
  return opens && (!mayBeWord || habit.isUpper || habit.hasCapitalHeadings);
}

function isPlural(text: string): boolean {
  return /[^su]s$/.test(text);
}

/** A line that stands out, but not enough, is kept with a warning. */
function withDoubt(part: Part, { opens, next }: Place, habit: Habit): Part {
  const { text } = part;
  if (!hasWords(next) || !standsOut(text, habit) || !(opens || isEnglish(text))) return part;
  const message = `${quote(text)} was kept as a word, but it may be a heading.`;
  return { ...part, entries: [{ word: text, doubt: { code: 'maybe-heading', message } }] };
}
