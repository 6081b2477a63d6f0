import { wordStandings, type Progress, type WordStanding } from '@learn-em/core';
import type { Learner } from '@learn-em/react';

export const COLUMNS = ['Word', 'Tries', 'Last result', 'Misspellings', 'Next due'];

export const RESULTS: Record<WordStanding['lastResult'], string> = {
  right: 'Spelled right',
  missed: 'Missed',
  'game-won': 'Won in a game',
  'game-lost': 'Missed in a game',
};

export function nameOf({ name, picture }: Learner): string {
  return `${picture} ${name}`.trim();
}

/** The words that need attention soonest come first. */
export function reportRows(progress: Progress, day: string): WordStanding[] {
  return wordStandings(progress, day).sort((a, b) => a.dueDay.localeCompare(b.dueDay));
}

export function csvRows(
  children: readonly (Learner & { progress: Progress })[],
  day: string,
): (string | number)[][] {
  const rows = children.flatMap((child) =>
    reportRows(child.progress, day).map((row) => [
      nameOf(child),
      row.word,
      row.tries,
      RESULTS[row.lastResult],
      row.misspellings.join(', '),
      row.dueDay,
      row.lastDay,
      row.language,
    ]),
  );
  return [['Child', ...COLUMNS, 'Last seen', 'Language'], ...rows];
}
