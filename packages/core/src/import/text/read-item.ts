import { isEnglish } from '../list/language';
import { addWord, checkCount, drop, quote, type Reading } from '../reading';
import { roleOf } from '../tables/column-names';
import { asideOf, isLabel, isSection, isSignOff } from './asides';
import { shareOf, tokensOf } from './clean-text';
import type { Habit, Item } from './headings';
import { splitAtMarkers, unmark } from './markers';
import { describe, isSentenceFor, pairOf, type Pair } from './pairs';
import { hasGlue, splitAtSpaces } from './spaces';
import { itemsOf, sentencesOf, wordRun } from './word-run';

/** What the other lines say about how to read this one. */
export type Page = {
  habit: Habit;
  splitsAtSpaces: boolean;
  hasClues: boolean;
  hasTightClues: boolean;
  isReversed: boolean;
};

type Place = { page: Page; next?: Item; isFirst: boolean };

/** Reads one line that may hold a word, a word and its clue, several words, or only prose. */
export function readItem(item: Item, place: Place, reading: Reading): void {
  const { line, text, order } = item;
  const { page } = place;
  if (/^\p{L}+$/u.test(text)) return addWord(reading, { line, order, word: text });

  const pair = pairOf(page.hasTightClues && !pairOf(text) ? text.replace('-', ' - ') : text);
  const cells = text.split(/\s*\t\s*| {3,}/);
  const names = pair ? [pair.left, pair.right] : cells;
  if (
    place.isFirst &&
    names.length > 1 &&
    names.every(roleOf) &&
    names.some((name) => roleOf(name) === 'word')
  ) {
    return drop(reading, 'column-headings', line, text);
  }
  if (cells.length > 1 && (!pair || pair.left.length > (cells[0]?.length ?? 0)))
    return readCells(item, cells, place, reading);
  if (pair && !introducesWords(pair, page)) return readPair(item, pair, page, reading);
  if (isSpellingPattern(text, place.next)) return drop(reading, 'heading', line, text);

  const sentences = sentencesOf(text);
  const [word = '', example = ''] = sentences;
  // A test script says the word, a sentence, and the word again.
  const script = example.replace(/([.!?]) \S+$/, '$1');
  if (sentences.length < 4 && /^\S+\.$/.test(word) && isSentenceFor(script, word.slice(0, -1))) {
    return addWord(reading, { line, order, word, sentence: script });
  }
  checkCount(sentences.length);
  for (const sentence of sentences) {
    const isChat = sentences.length > 1 && (isSignOff(sentence, true) || asideOf(sentence));
    if (!isChat && readRun({ ...item, text: sentence }, reading)) continue;
    const labelled = sentences.length > 1 ? pairOf(sentence) : pair;
    if (labelled && (sentences.length === 1 || isLabel(labelled.left)))
      readLabelled({ ...item, text: sentence }, labelled, place, reading);
    else if (sentences.length > 1) drop(reading, 'message', line, sentence);
    else readPhrase({ ...item, text: sentence }, page, reading);
  }
}

function readCells(item: Item, cells: string[], place: Place, reading: Reading): void {
  const [word = '', clue = ''] = cells;
  if (cells.length === 2 && tokensOf(clue).length > 2 && !isLabel(word) && !pairOf(clue) && !asideOf(clue)) {
    return addWord(reading, { line: item.line, order: item.order, word, ...describe(word, clue) });
  }
  cells.forEach((cell, index) => {
    const piece = index === 0 ? { ...item, text: cell } : { ...item, order: undefined, ...unmark(cell) };
    const aside =
      asideOf(cell) ??
      (isSection(cell) || (/[ :]/.test(cell) && isLabel(cell) && !/[,:]./.test(cell))
        ? 'heading'
        : undefined);
    if (aside) drop(reading, aside, item.line, cell);
    else if (!/^[\s\d._…-]*$/.test(piece.text)) readItem(piece, { ...place, isFirst: false }, reading);
  });
}

/** "Week 3: rain, train" and "Animals: cat, dog, fox" bring in words. "big: large, huge, vast" explains one. */
function introducesWords({ left, right, between }: Pair, page: Page): boolean {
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

function readPair({ line, order }: Item, { left, right }: Pair, page: Page, reading: Reading): void {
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

/** "Words with cl, sl, st" lists spellings of a sound, which the words below it then use. */
function isSpellingPattern(text: string, next?: Item): boolean {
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

function readRun({ line, text }: Item, reading: Reading): boolean {
  const run = wordRun(text);
  if (!run) return false;
  if (run.before) drop(reading, tokensOf(run.before).length > 3 ? 'message' : 'heading', line, run.before);
  for (const word of run.words) {
    const message = `${quote(word)} was cut out of a longer phrase. Check that it is the whole word.`;
    const pair = pairOf(word);
    const entry = pair ? { word: pair.left, clue: pair.right } : { word: unmark(word).text };
    addWord(reading, {
      line,
      ...entry,
      ...(word === run.doubt && { doubt: { code: 'cut-from-phrase', message } }),
    });
  }
  if (run.after) drop(reading, 'message', line, run.after);
  return true;
}

/** After a label and no commas: "Week 3: rain train paint" has words, "Week 3: long vowel sounds" has none. */
function readLabelled({ line, text }: Item, { left, right }: Pair, { next }: Place, reading: Reading): void {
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

function readPhrase({ line, text, order, isMarked }: Item, page: Page, reading: Reading): void {
  const bare = text.replace(/[([][^()[\]]*[)\]]/g, '').trim();
  const tokens = tokensOf(bare);
  const above = reading.found[reading.found.length - 1];
  const [first = ''] = tokens;
  const rest = text.slice(first.length).trim();
  const isProse =
    /^\p{Lu}/u.test(text) && /[.!?:]$/.test(bare) && tokens.length > (page.habit.isShort ? 1 : 4);

  if (above && !above.sentence && !isMarked && isSentenceFor(text, above.word) && tokens.length > 2)
    above.sentence = text;
  else if (tokens.length > 3 && isSentenceFor(rest, first.replace(/[.,]$/, '')) && /^\p{Lu}/u.test(rest))
    addWord(reading, { line, order, word: first, sentence: rest });
  else if (isProse && !(isMarked && tokens.length < 4)) drop(reading, 'message', line, text);
  else if (page.splitsAtSpaces) for (const word of splitAtSpaces(text)) addWord(reading, { line, word });
  else if (
    tokens.length > 3 &&
    !hasGlue(bare) &&
    !/[,\p{Lu}]/u.test(text) &&
    page.habit.isShort &&
    !reading.options.spaces
  ) {
    const message = `${quote(text)} was split at every space. Check for phrases that should stay whole.`;
    reading.warnings.push({ code: 'split-at-spaces', message, line });
    for (const word of splitAtSpaces(text)) addWord(reading, { line, word });
  } else if (itemsOf(text).length > 3 && !isProse)
    for (const word of itemsOf(text)) addWord(reading, { line, word });
  else if (tokens.length > 4 && page.habit.isShort && !isMarked && !reading.options.spaces)
    drop(reading, 'message', line, text);
  else addWord(reading, { line, order, word: text });
}
