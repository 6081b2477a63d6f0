import { tokensOf } from '../clean-text';
import { checkCount, type Line } from '../reading';
import { asideOf } from './asides';
import { isLabel, ruleIn } from './labels';
import { bareMarkers, splitAtMarkers, unmark, type Unmarked } from './markers';
import { withoutMarkup } from './markup';
import { isSentenceFor, pairOf } from './pairs';
import { hasGlue } from './spaces';

/** A line, or one of the columns on it, with its bullet or number taken off. */
export type Item = Unmarked & {
  line: number;
  isAfterGap: boolean;
  /** It shared its line with others, so its own spaces do not part words. */
  isCell?: boolean;
};

/** Cuts lines into items, after joining up what an email or a PDF has wrapped. */
export function itemsOfLines(lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  for (const { line, text, isAfterGap } of unwrap(lines)) {
    const whole = [{ text, isMarked: false }];
    const pieces = /^\p{L}+$/u.test(text) ? whole : splitAtMarkers(text).flatMap(cellsOf);
    // A form's "Name: ____  Date: ____" is one field, however it is spaced.
    const cells = pieces[0]?.text !== text && asideOf(text) ? whole : pieces;
    cells.forEach((cell, index) => {
      // A number with only a line to write on.
      if (/^[\s_.…]*$/.test(cell.text)) return;
      checkCount(
        items.push({ line, isAfterGap: isAfterGap && index === 0, isCell: cells.length > 1, ...cell }),
      );
    });
  }
  return items;
}

function unwrap(lines: readonly Line[]): (Line & { isAfterGap: boolean })[] {
  const bare = lines
    .map(({ line, text }) => ({
      line,
      text: withoutMarkup(text)
        .replace(/^\s*(> ?)+/, '')
        .trim(),
    }))
    .filter(({ text }) => /[^\s\-–—_=*.…,;|:+"]/.test(text) || text === '--');
  const rewrite = bareMarkers(bare.slice(0, 500).map(({ text }) => text));
  const whole: (Line & { isAfterGap: boolean })[] = [];
  bare.forEach(({ line, text }, index) => {
    const above = bare[index - 1];
    const last = whole[whole.length - 1];
    const isAfterGap = line > (above?.line ?? line) + 1;
    const isWrapped = last && !isAfterGap && (above?.text.length ?? 0) >= 45 && continues(last.text, text);
    if (last && (isWrapped || (last.text.endsWith(':') && ruleIn(last.text) === '' && text.includes(' '))))
      last.text += ` ${text}`;
    else whole.push({ line, text: rewrite(text), isAfterGap });
  });
  return whole;
}

/** Whether one sentence runs over these two lines. */
function continues(above: string, text: string): boolean {
  if (above.length > 2000 || /[.!?:]$|\t| {3}/.test(above) || !/^\p{Ll}/u.test(text)) return false;
  if (unmark(text).isMarked || (pairOf(text)?.left.split(' ').length ?? 9) < 3) return false;
  if (!/^\p{Lu}/u.test(unmark(above).text))
    return /\s(and|or)$/.test(above) || (!above.endsWith(',') && !!pairOf(above) && text.endsWith('.'));
  const isRow = /^([^\s,]+, ){2}/.test(text);
  const isUnfinished = above.endsWith(',') || hasGlue(above.slice(above.lastIndexOf(' ')));
  if (isRow) return isUnfinished || /\. /.test(text);
  return (
    tokensOf(above).length > 5 && (/,|[.!?:]$/.test(text) || (hasGlue(text) && tokensOf(text).length > 4))
  );
}

/** Tabs, wide gaps and lines to write on part columns, unless the later ones explain the first. */
function cellsOf(piece: string): Unmarked[] {
  const whole = unmark(piece.replace(/(\p{L})\s*[_…]{3}[\s_…]*$/u, '$1'));
  const cells = whole.text.split(
    /^\P{Ll}/u.test(whole.text) ? /\s*\t\s*| {3,}/ : /[\s_]*(?:\t|___)[\s_]*| {3,}/,
  );
  const [first = '', ...rest] = cells;
  if (rest.length === 0 || (pairOf(whole.text)?.left.length ?? Infinity) <= first.length) return [whole];
  const explains = (cell: string): boolean =>
    isSentenceFor(cell, first) ||
    (rest.length === 1 && tokensOf(cell).length > 2 && !isLabel(first) && !pairOf(cell) && !asideOf(cell));
  if (rest.some(explains)) return [{ ...whole, text: `${first} — ${rest.join('\t')}` }];
  const others = rest.map(unmark).filter(({ text }) => !/^[\d.-]*$/.test(text));
  return [
    { ...whole, text: first },
    ...others.map((cell) => ({ ...cell, isMarked: cell.isMarked || whole.isMarked })),
  ];
}
