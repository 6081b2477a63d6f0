import { isEnglish } from '../list/language';
import { addWord, drop, quote, type Reading } from '../reading';
import { roleOf } from '../tables/column-names';
import { isLabel, isSection } from './asides';
import { shareOf, tokensOf } from './clean-text';
import type { Item } from './headings';
import type { Page } from './page';
import { describe, usesWord, type Pair } from './pairs';
import { itemsOf } from './word-run';

/** "Week 3: rain, train" and "Animals: cat, dog, fox" bring in words. "big: large, huge, vast" explains one. */
export function introducesWords({ left, right, between }: Pair, page: Page): boolean {
  if (left.includes(' ') && (isLabel(left) || /^(Hi|Hello|Dear|Please)\b/.test(left))) return true;
  if (isSection(left) || itemsOf(left).length > 2 || (tokensOf(left).length > 5 && !page.isReversed))
    return true;
  const items = itemsOf(right);
  if (isLabel(left) && /^\p{Lu}/u.test(left) && !page.hasClues) return true;
  if (items.length < 2 || shareOf(items, (item) => !item.includes(' ')) < 0.6)
    return isLabel(left) && /s$/.test(left);
  const pattern = left.replace(/\P{L}/gu, '');
  const isPattern = items.every((item) => item.includes(pattern)) && pattern.length <= 4 && !isEnglish(left);
  return (
    isPattern ||
    isLabel(left) ||
    /^\p{Lu}\w+day$/u.test(left) ||
    (items.length > 2 && between === ':' && !page.hasClues && /^\p{Lu}/u.test(left))
  );
}

/** Reads "word - clue", from whichever side holds the word. */
export function readPair({ line, order }: Item, { left, right }: Pair, page: Page, reading: Reading): void {
  const parts = right.split(/\s[-–—]\s/);
  if (parts.length > 1 && parts.every((part) => !part.includes(' '))) {
    for (const word of [left, ...parts]) addWord(reading, { line, word });
    return;
  }
  const wanted = reading.options.column;
  const isReversed = wanted === undefined ? page.isReversed : wanted === 1;
  const [word, text] = isReversed ? [right, left] : [left, right];
  // "hop - hopping" and "hear - here" may be two words to learn.
  const isTwoWords =
    /^\p{L}+$/u.test(right) && isEnglish(left) && (isEnglish(right) || right.startsWith(left.slice(0, -1)));
  if (isTwoWords && !reading.columns && wanted === undefined) {
    const message = `${quote(right)} was read as the clue for ${quote(left)}. If both are words to learn, choose all the columns.`;
    reading.warnings.push({ code: 'column-guessed', message, line });
  }
  reading.columns ??= {
    names: [left, right].map((side) => `${quote(side)}…`),
    chosen: wanted === '*' ? '*' : Number(isReversed),
  };
  if (wanted === '*') for (const side of [left, right]) addWord(reading, { line, word: side });
  else addWord(reading, { line, order, word, ...describe(word, text) });
}

/** Reads "Word: cat", or the "Definition: a pet" below it, and says whether the line was one. */
export function readField({ line, order }: Item, { left, right }: Pair, reading: Reading): boolean {
  const above = reading.found[reading.found.length - 1];
  const role = /^\p{Lu}/u.test(left) ? roleOf(left) : undefined;
  if (/^(Word( \d+)?|\p{Lu}\p{L}+ [Ww]ord|Bonus)$/u.test(left) && /^[\p{L}'’-]+( \p{L}+)?$/u.test(right)) {
    if (!left.startsWith('Word')) drop(reading, 'heading', line, left);
    addWord(reading, { line, order, word: right });
    return true;
  }
  if (
    !above ||
    (role !== 'clue' && role !== 'sentence') ||
    above[role] ||
    (above.clue && role === 'sentence' && !usesWord(right, above.word))
  )
    return false;
  above[role] = right;
  return true;
}
