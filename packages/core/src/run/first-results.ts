import type { RoundResult } from '../words/round-result';
import type { RunRecord } from './state';

/** One result to a word: that of the earlier set, unless it is unfinished. */
export function earliestOf(...sets: (readonly RoundResult[])[]): RoundResult[] {
  const earliest = new Map<string, RoundResult>();
  for (const result of sets.flat()) {
    const known = earliest.get(result.word);
    if (!known || known.unfinished) earliest.set(result.word, result);
  }
  return [...earliest.values()];
}

/** Each word's first try, however often the list has been played since. An older run has no `first`. */
export function firstResults({ first, earlier, results }: RunRecord): RoundResult[] {
  return earliestOf(first ?? earlier[0]?.results ?? [], results);
}
