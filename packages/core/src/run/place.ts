import type { Run, RunRecord } from './state';

/** Where a child is. A pass is the first time through the list, or one retry. */
export type Place = {
  /** The words of this pass. */
  words: readonly string[];
  /** The word on show. There is none at the summary. */
  word: string | undefined;
  /** How many words of the pass have ended, and how many of those the child has moved on from. */
  ended: number;
  left: number;
};

export const union = (lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];

export function endedWords({ retry, results, showing }: RunRecord): readonly string[] {
  return retry ? union([retry.ended, showing]) : results.map(({ word }) => word);
}

export function leftWords(record: RunRecord): Set<string> {
  return new Set(endedWords(record).filter((word) => !record.showing.includes(word)));
}

export function placeIn(run: Run): Place {
  const words = run.retry?.words ?? run.words;
  const left = leftWords(run);
  return {
    words,
    word: words.find((word) => !left.has(word)),
    ended: endedWords(run).length,
    left: left.size,
  };
}

/** The words that a retry would play. */
export function missedWords({ results, mended }: Pick<Run, 'results' | 'mended'>): string[] {
  return results.filter(({ word, correct }) => !correct && !mended.includes(word)).map(({ word }) => word);
}
