import { addWord, checkCount, drop, quote, type Reading } from '../reading';
import { roleOf } from '../tables/column-names';
import { asideOf, isLabel, isSection, isSignOff } from './asides';
import { tokensOf } from './clean-text';
import type { Item } from './headings';
import { unmark } from './markers';
import type { Page } from './page';
import { describe, isSentenceFor, pairOf } from './pairs';
import { introducesWords, readField, readPair } from './read-pair';
import { isSpellingPattern, readLabelled, readRun } from './read-run';
import { hasGlue, splitAtSpaces } from './spaces';
import { itemsOf, sentencesOf } from './word-run';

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
  if (pair && readField(item, pair, reading)) return;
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
      readLabelled({ ...item, text: sentence }, labelled, place.next, reading);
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
