import { shareOf, tokensOf } from '../clean-text';
import { isEnglish } from '../english';
import type { ReadOptions } from '../result';
import { roleOf } from './column-names';
import type { Item } from './items';
import { isLabel, isSection, ruleIn } from './labels';
import { splitAtMarkers, unmark } from './markers';
import { describe, isSentenceFor, pairOf, type Pair } from './pairs';
import { entryPart, rowPart, textPart, type Part } from './part';
import { hasGlue, splitAtSpaces } from './spaces';
import { arrowsLeadToForms, isWordToWord } from './word-forms';
import { splitAtCommas } from './word-row';

/** How the lines of the form "left - right" are written, which settles what any one of them means. */
export type PairHabit = {
  hasClues: boolean;
  /** "cat-a small pet". */
  isTight: boolean;
  /** "hop → hopping", where the word to learn is the result. */
  hasForms: boolean;
  /** The lines of a glossary, in which "Rule: to govern" and "Clue: a hint" are words like any other. */
  glossary: Set<Item>;
  /** The side that holds the word, from 0, or both. */
  side: number | '*';
};

/** Ways to set a word off from its meaning with no mark between them. */
const UNMARKED_PAIRS = [
  // brave /breɪv/ adj. not afraid
  /^(\S+) (\/[^/\s]{1,60}\/(?: (?:n|v|adj|adv)\.)?|(?:n|v|adj|adv)\.) (\p{L}.*)$/u,
  // apple яблоко
  /^([\p{sc=Latn}'’ -]{0,60}\p{sc=Latn})() ([^\P{L}\p{sc=Latn}]\P{sc=Latn}*)$/u,
  // яблоко apple
  /^((?:[^\P{L}\p{sc=Latn}]|[\p{M} ]){1,60})() (\p{sc=Latn}[\p{sc=Latn}'’ -]*)$/u,
];

export function pairHabitOf(items: readonly Item[], { column }: ReadOptions): PairHabit {
  const sample = items.slice(0, 500);
  const pairs = sample
    .flatMap(({ text }) => pairOf(text) ?? [])
    .filter(({ left }) => !isLabel(left) && !left.includes('+'));
  const isReversed =
    pairs.length > 1 &&
    shareOf(pairs, ({ left, right }) => tokensOf(left).length > 2 && !right.includes(' ')) > 0.7;
  return {
    hasClues:
      shareOf(pairs, ({ left, right }) => !ruleIn(`${left}: x`) && splitAtCommas(right).length < 3) > 0.5,
    isTight: sample.length > 1 && shareOf(sample, ({ text }) => /^\p{L}+-\S+ \S/u.test(text)) > 0.6,
    hasForms: column === undefined && arrowsLeadToForms(pairs),
    glossary: glossaryOf(sample),
    side: column === '*' ? '*' : Number(column === undefined ? isReversed : column === 1),
  };
}

function glossaryOf(items: readonly Item[]): Set<Item> {
  const termOf = ({ text }: Item): string =>
    /,.*,/.test(text) ? '' : (/^(\p{L}+)(?::| [-–—]) /u.exec(text)?.[1] ?? '');
  const lines = items.filter(termOf);
  const isCapitalised = shareOf(lines, ({ text }) => /^\p{Lu}/u.test(text)) > 0.5;
  const alike = lines.filter(({ text }) => /^\p{Lu}/u.test(text) === isCapitalised);
  const isGlossary =
    alike.length >= Math.max(3, items.length / 2) &&
    new Set(alike.map(termOf)).size === alike.length &&
    shareOf(alike, (item) => roleOf(termOf(item))) < 0.6;
  // A capitalised first line may still be the rule, or the names of the columns.
  return new Set(isGlossary ? alike.slice(isCapitalised ? 1 : 0) : []);
}

/** Reads "word - clue". A label and the words that it brings in give nothing here. */
export function pairPart(item: Item, habit: PairHabit): Part | undefined {
  const pair =
    pairOf(item.text) ?? (habit.isTight ? pairOf(item.text.replace('-', ' - ')) : unmarkedPair(item.text));
  if (!pair) return undefined;
  const { left, right } = pair;
  if (habit.glossary.has(item)) return { ...sidesPart(item, pair, habit), isTerm: true };
  if (
    !item.isMarked &&
    roleOf(left) === 'word' &&
    roleOf(right) &&
    /^\p{Lu}/u.test(left) === /^\p{Lu}/u.test(right)
  )
    return textPart(item, 'column-headings');
  if (habit.hasForms && isWordToWord(pair)) return entryPart(item, { word: right }, { after: left });
  if (
    !item.isMarked &&
    /^(Word( \d+)?|\p{Lu}\p{L}+ [Ww]ord|Bonus|Challenge)$/u.test(left) &&
    /^[\p{L}'’-]+( \p{L}+)?$/u.test(right)
  )
    return entryPart(item, { word: right }, { before: left, isLabelled: true });
  return introducesWords(item, pair, habit) ? undefined : sidesPart(item, pair, habit);
}

function sidesPart(item: Item, pair: Pair, habit: PairHabit): Part {
  const { left, right } = pair;
  if (habit.side === '*') return rowPart(item, [left, right], { pair });
  const [word, text] = habit.side === 1 ? [right, left] : [left, right];
  return entryPart(item, { word, ...describe(word, text) }, { pair });
}

function unmarkedPair(text: string): Pair | undefined {
  const [, word, note, right] = UNMARKED_PAIRS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return word && right ? { left: note ? `${word} (${note})` : word, right, between: '' } : undefined;
}

/** "Week 3: rain, train" and "Animals: cat, dog, fox" bring in words. "big: large, huge, vast" explains one. */
function introducesWords({ isMarked }: Item, { left, right, between }: Pair, habit: PairHabit): boolean {
  if (isSection(left) || splitAtCommas(left).length > 2 || (tokensOf(left).length > 5 && habit.side !== 1))
    return true;
  if (
    left.includes(' ') &&
    (isLabel(left) || /[.!?] /.test(left) || (/^(Hi|Hello|Dear|Please)\b/.test(left) && right.includes(',')))
  )
    return true;
  const items = splitAtCommas(right);
  const isRow = items.length > 1 && shareOf(items, (item) => !item.includes(' ')) >= 0.6;
  const isCapital = /^\p{Lu}/u.test(left);
  if (!isRow) return isLabel(left) && isCapital && !isMarked && !isSentenceFor(right, left);
  const pattern = left.replace(/\P{L}/gu, '');
  const isPattern = items.every((item) => item.includes(pattern)) && pattern.length <= 4 && !isEnglish(left);
  const isTopic = items.length > 2 && isCapital && (!habit.hasClues || (between === ':' && items.length > 3));
  return isPattern || isTopic || isLabel(left) || /^\p{Lu}\w+day$/u.test(left);
}

/** After a label and no commas: "Week 3: rain train paint" has words, "Week 3: long vowel sounds" has none. */
export function labelledPart(item: Item, { left, right }: Pair): Part {
  const numbered = splitAtMarkers(right);
  const labelled = { before: left, isLabelled: true };
  if (numbered.length > 1)
    return rowPart(
      item,
      numbered.map((piece) => unmark(piece).text),
      labelled,
    );
  const tokens = splitAtSpaces(right);
  const isTopic =
    isLabel(right) ||
    /\b(sounds?|vowels?|(suf|pre)fix(es)?|letters?|endings?|adding)\b|[,\d]|(^|\s)-/i.test(right);
  const isWords =
    isLabel(left) &&
    !isTopic &&
    (tokens.length >= 5 ? shareOf(tokens, hasGlue) < 0.3 : /^\p{Ll}/u.test(right));
  if (isWords) return rowPart(item, tokens, { ...labelled, isSplit: true });
  return textPart(
    item,
    isSection(left) || (tokensOf(item.text).length <= 8 && !/[.!?]$/.test(right)) ? 'heading' : 'message',
  );
}
