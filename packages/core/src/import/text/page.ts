import { hasLetter } from '../../letters/graphemes';
import { quote, type Reading } from '../reading';
import { isLabel } from './asides';
import { shareOf, tokensOf } from './clean-text';
import { habitOf, type Habit, type Item } from './headings';
import { pairOf } from './pairs';
import { spacesPartWords } from './spaces';
import { itemsOf } from './word-run';

/** What the other lines say about how to read this one. */
export type Page = {
  habit: Habit;
  splitsAtSpaces: boolean;
  hasClues: boolean;
  hasTightClues: boolean;
  isReversed: boolean;
};

function isBare({ text }: Item): boolean {
  const isProse =
    /^\p{Lu}.* .*[.!?:]$/u.test(text.length < 400 ? text : '') ||
    (text.length < 80 && /^\p{Lu}/u.test(text) && isLabel(text));
  return !/[,;\t([]| {2}/.test(text) && !pairOf(text) && !isProse && hasLetter(text);
}

export function pageOf(body: readonly Item[], reading: Reading): Page {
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
export function warnOfSpaces(body: readonly Item[], page: Page, reading: Reading): void {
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
