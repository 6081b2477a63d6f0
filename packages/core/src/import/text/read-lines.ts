import { hasLetter } from '../../letters/graphemes';
import { drop, quote, addWord, type Line, type Reading } from '../reading';
import { asideOf, isLabel, isSignOff } from './asides';
import { shareOf, tokensOf } from './clean-text';
import { habitOf, headingVerdict, type Item } from './headings';
import { itemsOfLines } from './items';
import { pairOf } from './pairs';
import { readItem, type Page } from './read-item';
import { spacesPartWords } from './spaces';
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

function isBare({ text }: Item): boolean {
  const isProse =
    /^\p{Lu}.* .*[.!?:]$/u.test(text.length < 400 ? text : '') ||
    (text.length < 80 && /^\p{Lu}/u.test(text) && isLabel(text));
  return !/[,;\t(]| {2}/.test(text) && !pairOf(text) && !isProse && hasLetter(text);
}

function pageOf(body: readonly Item[], reading: Reading): Page {
  const habit = habitOf(body);
  const sample = body.slice(0, 500);
  const bare = sample.filter(isBare);
  const pairs = sample.map(({ text }) => pairOf(text)).filter((pair) => pair && !isLabel(pair.left));
  const { spaces } = reading.options;
  const isMostlyBare = bare.length >= pairs.length && !habit.isMarked && !bare.every((item) => item.isMarked);
  return {
    habit,
    splitsAtSpaces: spaces
      ? spaces === 'split'
      : isMostlyBare && spacesPartWords(bare.map(({ text }) => text)),
    hasClues: shareOf(pairs, (pair) => itemsOf(pair?.right ?? '').length < 3) >= 0.4,
    hasTightClues: sample.length > 1 && shareOf(sample, ({ text }) => /^\p{L}+-\S+ \S/u.test(text)) > 0.6,
    isReversed:
      pairs.length > 1 &&
      shareOf(pairs, (pair) => tokensOf(pair?.left ?? '').length > 2 && !pair?.right.includes(' ')) > 0.7,
  };
}

/** Spaces are always a guess where most lines have them, so the teacher is told which way it went. */
function warnOfSpaces(body: readonly Item[], page: Page, reading: Reading): void {
  const bare = body.slice(0, 500).filter(isBare);
  const spaced = bare.filter(({ text }) => text.includes(' '));
  const [first] = spaced;
  if (!first || reading.options.spaces) return;
  if (page.splitsAtSpaces) {
    const message = `Lines such as ${quote(first.text)} were split at every space. Check for phrases that should stay whole.`;
    reading.warnings.push({ code: 'split-at-spaces', message, line: first.line });
  } else if (spaced.length > 1 && spaced.length >= body.slice(0, 500).length * 0.6) {
    const message = `Lines such as ${quote(first.text)} were kept whole, as phrases. They may be separate words.`;
    reading.warnings.push({ code: 'kept-as-phrases', message, line: first.line });
  }
}
