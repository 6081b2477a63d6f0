import { LearnEmError } from '../errors';
import { cellsOf } from './cells';
import { letterTest, type SpellingOptions } from './same-letter';
import { ligatureParts, plainForm } from './variants';

/** One letter, or one swapped pair. A missing letter has no `typed`, and an extra one no `expected`. */
export type SpellingMark = {
  kind: 'right' | 'wrong' | 'missing' | 'extra' | 'swapped';
  expected: string;
  typed: string;
};

export type SpellingCheck = { correct: boolean; marks: SpellingMark[] };

export type { SpellingOptions };

/** Lining up takes quadratic time, so anything longer is marked as a whole. */
const LONGEST_LINED_UP = 1000;

/** The best way to mark what is left of both words: its first mark, and the way on from there. */
type Path = { cost: number; mark?: SpellingMark; rest?: Path };

const baseOf = (letter = ''): string => letter.normalize('NFD').charAt(0).toLowerCase();

/** The letters of a text. What cannot be seen, such as a soft hyphen or a second space, stays with its neighbour. */
export function lettersOf(text: string, language?: string): string[] {
  const letters: string[] = [];
  for (const cell of cellsOf(text.trim(), language)) {
    const last = letters[letters.length - 1];
    const [before, after] = [plainForm(last ?? ''), plainForm(cell.text)];
    const isUnseen = !before || !after || before + after === '  ';
    if (last && isUnseen) letters[letters.length - 1] += cell.text;
    else letters.push(cell.text);
  }
  return letters;
}

/**
 * Lines an attempt up with the word in the fewest edits. Joined, the marks' `expected` gives the word and their
 * `typed` the attempt, both trimmed and in NFC. Text of over 1,000 characters gets one mark, and must match exactly.
 */
export function checkSpelling(word: string, attempt: string, options: SpellingOptions = {}): SpellingCheck {
  if (typeof word !== 'string' || typeof attempt !== 'string') {
    throw new LearnEmError('invalid-word', 'The word and the attempt must be text.');
  }
  const [whole, written] = [word.trim(), attempt.trim()];
  if (Math.max(whole.length, written.length) > LONGEST_LINED_UP) {
    const correct = whole === written;
    return { correct, marks: [{ kind: correct ? 'right' : 'wrong', expected: whole, typed: written }] };
  }
  const wanted = lettersOf(whole, options.language);
  const given = lettersOf(written, options.language);
  const willDo = letterTest(wanted.join(''), given.join(''), options);
  const same = (i: number, j: number): boolean => !!wanted[i] && !!given[j] && willDo(wanted[i], given[j]);
  /** How many letters the other side may spend on this one: two for œ, or for ß in capitals. */
  const widthOf = (letter = ''): number =>
    letter === 'ß' ? 2 : ligatureParts(letter, options.language).length;
  const [wantedWidths, givenWidths] = [wanted.map(widthOf), given.map(widthOf)];
  // A wrong letter costs a shade more, unless only its accent or case is wrong. The shades never add up to an
  // edit, so they only settle ties, in favour of the line-up that a teacher would choose.
  const wrongCost = (i: number, j: number): number =>
    baseOf(wanted[i]) === baseOf(given[j]) ? 1 : 1 + 1 / (wanted.length + 1);

  const paths: Path[][] = [];
  for (let i = wanted.length; i >= 0; i--) {
    const row: Path[] = (paths[i] = Array(given.length + 1));
    for (let j = given.length; j >= 0; j--) {
      let best: Path | undefined;
      const offer = (kind: SpellingMark['kind'], down: number, across: number, cost: number): void => {
        const rest = paths[i + down]?.[j + across];
        // Rounding must not break a tie, which goes to the earlier offer.
        if (!rest || (best && best.cost < rest.cost + cost + 1e-9)) return;
        const expected = wanted.slice(i, i + down).join('');
        const typed = given.slice(j, j + across).join('');
        best = { cost: rest.cost + cost, mark: { kind, expected, typed }, rest };
      };
      const offerJoined = (down = 0, across = 0): void => {
        if (down === 0 || across === 0) return;
        const [expected, typed] = [wanted.slice(i, i + down), given.slice(j, j + across)];
        if (willDo(expected.join(''), typed.join(''))) offer('right', down, across, 0);
      };
      offerJoined(1, wantedWidths[i]);
      offerJoined(givenWidths[j], 1);
      if (same(i, j)) offer('right', 1, 1, 0);
      else offer('wrong', 1, 1, wrongCost(i, j));
      if (same(i, j + 1) && same(i + 1, j)) offer('swapped', 2, 2, 1);
      offer('missing', 1, 0, 1);
      offer('extra', 0, 1, 1);
      row[j] = best ?? { cost: 0 };
    }
  }

  const marks: SpellingMark[] = [];
  for (let path = paths[0]?.[0]; path?.mark; path = path.rest) marks.push(path.mark);
  return { correct: marks.every(({ kind }) => kind === 'right'), marks };
}
