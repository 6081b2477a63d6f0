import { wordStandings, type Progress, type WordStanding } from '@learn-em/core';
import type { Learner } from '@learn-em/react';
import { nameOf } from './names';

const RESULTS: Record<WordStanding['lastResult'], string> = {
  right: 'Spelled right',
  missed: 'Missed',
  'game-won': 'Won in a game',
  'game-lost': 'Missed in a game',
};

/** The last result in words. A right answer does not hide the miss or the help that came before it. */
export function resultOf({ lastResult, trouble }: WordStanding): string {
  if (!trouble || lastResult === 'game-lost') return RESULTS[lastResult];
  const wrong = trouble === 'helped' ? 'Needed help' : 'Missed';
  if (lastResult === 'game-won') return `${wrong}, then won in a game`;
  return lastResult === 'right' && trouble === 'missed' ? 'Missed, then put right' : wrong;
}

export function missesOf({ misses = 0, mayHaveMoreMisses }: WordStanding): string | number {
  if (!mayHaveMoreMisses) return misses;
  return misses > 0 ? `${misses} or more` : 'Not known';
}

/** Words that went wrong when last spelled come first, the most missed at the top. Then the soonest due. */
export function reportRows(progress: Progress, day: string): WordStanding[] {
  const weight = ({ trouble, misses = 0 }: WordStanding): number => (trouble ? 1 + misses : 0);
  return wordStandings(progress, day).sort(
    (a, b) => weight(b) - weight(a) || a.dueDay.localeCompare(b.dueDay),
  );
}

/** A new column goes at the end, so that a teacher's formulas keep working. */
const CSV_COLUMNS = [
  'Child',
  'Word',
  'Tries',
  'Last result',
  'Misspellings',
  'Next due',
  'Last seen',
  'Language',
  'Misses',
  'Times helped',
];

export function csvRows(
  children: readonly (Learner & { progress: Progress })[],
  day: string,
): (string | number)[][] {
  const rows = children.flatMap((child) =>
    reportRows(child.progress, day).map((row) => [
      nameOf(child),
      row.word,
      row.tries,
      resultOf(row),
      row.misspellings.join(', '),
      row.dueDay,
      row.lastDay,
      row.language,
      missesOf(row),
      row.helps ?? 0,
    ]),
  );
  return [CSV_COLUMNS, ...rows];
}
