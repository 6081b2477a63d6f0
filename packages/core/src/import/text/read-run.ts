import { isEnglish } from '../list/language';
import { addWord, drop, quote, type Reading } from '../reading';
import { isLabel } from './asides';
import { shareOf, tokensOf } from './clean-text';
import type { Item } from './headings';
import { splitAtMarkers, unmark } from './markers';
import { pairOf, type Pair } from './pairs';
import { hasGlue, splitAtSpaces } from './spaces';
import { itemsOf, wordRun } from './word-run';

/** "Words with cl, sl, st" lists spellings of a sound, which the words below it then use. */
export function isSpellingPattern(text: string, next?: Item): boolean {
  if (!next || text.length > 120 || /[,;]/.test(next.text) || !isLabel(text)) return false;
  const patterns = itemsOf(text.replace(/ (and|or) /g, ', ')).map((item) => tokensOf(item).pop() ?? '');
  const isPattern = (pattern: string): boolean =>
    /^-|^[^aeiouy]+$/.test(pattern) || (pattern.length <= 4 && !isEnglish(pattern));
  return (
    patterns.length > 1 &&
    (patterns.every(isPattern) ||
      (patterns.every(({ length }) => length <= 4) &&
        patterns.some((pattern) => next.text.includes(pattern))))
  );
}

export function readRun({ line, text }: Item, reading: Reading): boolean {
  const run = wordRun(text);
  if (!run) return false;
  // "PE is on Monday, Tuesday and Friday." has the shape of a list, but nothing in it speaks of spelling.
  const isChat =
    !!run.before &&
    tokensOf(run.before).length > 1 &&
    !isLabel(run.before) &&
    !/learn|practi|spell|:/i.test(text);
  if (isChat && reading.found.length > 0) return false;
  if (run.before) drop(reading, tokensOf(run.before).length > 3 ? 'message' : 'heading', line, run.before);
  for (const word of run.words) {
    const message = `${quote(word)} was taken out of a longer sentence or phrase. Check that it belongs.`;
    const pair = pairOf(word);
    const entry = pair ? { word: pair.left, clue: pair.right } : { word: unmark(word).text };
    addWord(reading, {
      line,
      ...entry,
      ...((isChat || word === run.doubt) && { doubt: { code: 'cut-from-phrase', message } }),
    });
  }
  if (run.after) drop(reading, 'message', line, run.after);
  return true;
}

/** After a label and no commas: "Week 3: rain train paint" has words, "Week 3: long vowel sounds" has none. */
export function readLabelled(
  { line, text }: Item,
  { left, right }: Pair,
  next: Item | undefined,
  reading: Reading,
): void {
  const numbered = splitAtMarkers(right);
  const tokens = numbered.length > 1 ? numbered : splitAtSpaces(right);
  const isTopic =
    isLabel(right) ||
    /\b(sounds?|vowels?|(suf|pre)fix(es)?|letters?|endings?|adding)\b|[,\d]|\s-/i.test(right);
  const hasWordsBelow =
    next !== undefined &&
    !pairOf(next.text) &&
    tokensOf(next.text).length < 3 &&
    !/^\p{Lu}.*[,. ]/u.test(next.text);
  const isWords =
    tokens.length >= 5
      ? !isTopic && shareOf(tokens, hasGlue) < 0.3
      : !isTopic && !hasWordsBelow && /^\p{Ll}/u.test(right);
  if (numbered.length < 2 && !isWords)
    return drop(reading, tokensOf(text).length > 8 ? 'message' : 'heading', line, text);
  drop(reading, 'heading', line, left);
  for (const token of tokens) addWord(reading, { line, word: unmark(token).text });
}
