import { hasLetter } from '../../letters/graphemes';
import { drop, quote, addWord, type Line, type Reading } from '../reading';
import { asideOf, isSignOff } from './asides';
import { tokensOf } from './clean-text';
import { headingVerdict } from './headings';
import { itemsOfLines } from './items';
import { pageOf, warnOfSpaces, type Page } from './page';
import { pairOf } from './pairs';
import { readItem } from './read-item';
import { itemsOf } from './word-run';

/** A signature is a few short lines. A list may follow it in a forwarded message. */
const SIGNATURE_LINES = 6;

/** Reads text that is not a table: it sets aside what surrounds the words, and reads each other line. */
export function readLines(lines: readonly Line[], reading: Reading): void {
  const items = itemsOfLines(lines);
  const asides = items.map((item) => (item.isMarked ? undefined : asideOf(item.text)));
  const body = items.filter((_, index) => !asides[index]);
  const page = pageOf(body, reading);
  const start = reading.found.length;
  let isInMessage = false;
  let isAfterHeading = false;
  let signature = 0;

  items.forEach((item, index) => {
    const { line, text } = item;
    const next = items[index + 1];
    const warned = reading.warnings.length;
    const isFirst = reading.found.length === start;
    const isSigned = signature > 0 && !item.isMarked && /^[^\p{Ll}]/u.test(text) && itemsOf(text).length < 3;
    signature = isSigned ? signature - 1 : 0;

    const isPlain = !pairOf(text) && !/[,;\t]/.test(text);
    const verdict = isPlain
      ? headingVerdict(item, { isFirst, isAfterHeading, next, habit: page.habit })
      : 'no';
    const aside = asides[index];
    if (!item.isMarked && isSignOff(text, isInMessage || (!isFirst && page.habit.isLower))) {
      signature = SIGNATURE_LINES;
      drop(reading, 'message', line, text);
    } else if (aside) {
      drop(
        reading,
        aside,
        line,
        aside === 'heading' ? text.replace(/^[#/=*[\s-]+|[#=*\]\s-]{1,120}$/g, '') || text : text,
      );
    } else if (isSigned) drop(reading, 'message', line, text);
    else if (!hasLetter(text)) drop(reading, 'no-letters', line, text);
    else if (verdict === 'yes' && !isWordsInARow(text, page)) {
      drop(reading, tokensOf(text).length > 3 && /[.!?:]$/.test(text) ? 'message' : 'heading', line, text);
    } else if (verdict === 'maybe' && !page.splitsAtSpaces) {
      const message = `${quote(text)} was kept as a word, but it may be a heading.`;
      addWord(reading, { line, word: text, doubt: { code: 'maybe-heading', message } });
    } else readItem(item, { page, next, isFirst }, reading);

    const causes = reading.warnings.slice(warned).map(({ code }) => code);
    isInMessage ||= causes.includes('message') || /^(From|Subject):/.test(text);
    isAfterHeading = causes.includes('heading') && reading.found[reading.found.length - 1]?.line !== line;
  });
  warnOfSpaces(body, page, reading);
}

/** A long row of words may well hold "words" or "spelling" among them. */
function isWordsInARow(text: string, page: Page): boolean {
  return (
    page.splitsAtSpaces &&
    !/[\d.:!]/.test(text) &&
    (/^\p{Ll}/u.test(text) ? tokensOf(text).length > 3 : tokensOf(text).length > 8)
  );
}
