import { checkCount, type Line } from '../reading';
import { withoutMarkup } from '../tables/cell';
import { asideOf } from './asides';
import { shareOf, tokensOf } from './clean-text';
import type { Item } from './headings';
import { bareMarkers, splitAtMarkers, unmark } from './markers';
import { pairOf, usesWord } from './pairs';
import { plainly } from './plainly';

/** Lines as items: markers off, "1. cat 2. dog" apart, and a wrapped sentence or a clue below its word joined up. */
export function itemsOfLines(lines: readonly Line[]): Item[] {
  const rewrite = bareMarkers(
    lines
      .map(({ text }) => text)
      .filter((text) => text.trim())
      .slice(0, 500),
  );
  const items: Item[] = [];
  let lastLine = Infinity;
  let lastLength = 0;
  for (const { line, text: raw } of lines) {
    const text = rewrite(
      withoutMarkup(raw)
        .replace(/^\s*(> ?)+/, '')
        .trim(),
    );
    // An empty line, a rule, or a line to write on.
    if (/^[\s\-–—_=*.…,;|:+"]*$/.test(text) && text !== '--') continue;
    const previous = items[items.length - 1];
    const isAfterGap = line > lastLine + 1;
    if (previous && !isAfterGap && lastLength >= 45 && continues(previous.text, text))
      previous.text += ` ${text}`;
    else if (asideOf(text) === 'heading') items.push({ line, text, isMarked: false, isAfterGap });
    else {
      splitAtMarkers(text).forEach((piece, index) => {
        const item = unmark(asideOf(piece) ? piece : plainly(piece));
        if (!/^[\s_.…]*$/.test(item.text))
          checkCount(items.push({ line, ...item, isAfterGap: isAfterGap && index === 0 }));
      });
    }
    lastLine = line;
    lastLength = text.length;
  }
  return joinCluesBelow(items);
}

/** Whether an email or a PDF has wrapped one sentence over these two lines. */
function continues(above: string, text: string): boolean {
  if (above.length > 2000 || /[.!?:]$/.test(above) || !/^\p{Ll}/u.test(text) || unmark(text).isMarked)
    return false;
  if (pairOf(text) || /\t| {2}/.test(above)) return false;
  return /^\p{Lu}/u.test(above)
    ? /,|[.!?]$/.test(text) && tokensOf(above).length > 5
    : /\s(and|or)$/.test(above) || (!above.endsWith(',') && !!pairOf(above) && text.endsWith('.'));
}

/** Flashcards copied from a page come as a word on one line and its meaning on the next. */
function joinCluesBelow(items: Item[]): Item[] {
  const size = (item?: Item): number => tokensOf(item?.text.slice(0, 200) ?? '').length;
  const start = items.length % 2;
  const words = items.filter((_, index) => index >= start && (index - start) % 2 === 0);
  const clueOf = (index: number): Item => items[start + index * 2 + 1] as Item;
  const alternates = shareOf(words, (word, index) => {
    const clue = clueOf(index);
    const isClue =
      size(clue) > size(word) + (words.length > 2 ? 0 : 1) &&
      !clue.isMarked &&
      !/,.*,|,\s*\S+$/.test(size(clue) > clue.text.split(',').length + 1 ? '' : clue.text);
    return (
      size(word) <= 2 &&
      !/[:,\d]/.test(word.text) &&
      !pairOf(word.text) &&
      (isClue || usesWord(clue.text, ` ${word.text}`))
    );
  });
  const isLong = shareOf(words, (_, index) => size(clueOf(index)) >= 3) >= 0.6;
  if (words.length < 2 || alternates < 0.8 || !isLong) return items;
  return [
    ...items.slice(0, start),
    ...words.map((word, index) => ({ ...word, text: `${word.text} — ${clueOf(index).text}` })),
  ];
}
