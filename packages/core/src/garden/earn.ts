import { linesOf, type Progress } from '../progress/progress';
import { DAYS_KEPT, FULL_BLOOM } from '../progress/spelling-days';
import { fromLine, wordKey } from '../progress/stored-line';
import { hashText } from '../random/random';
import {
  emptyGardenRecord,
  heightsOf,
  mergeGardenRecords,
  packHeights,
  TAG_LENGTH,
  type GardenRecord,
} from './record';

/** Stands for a word in a record, in half the room. It is part of the stored format. */
export function tagOf(language: string, word: string): string {
  return (hashText(wordKey(language, word)) >>> 1).toString(36).padStart(TAG_LENGTH, '0');
}

export function countSuns({ suns }: GardenRecord): number {
  return Object.values(suns).reduce((sum, count) => sum + count, 0);
}

/** The record, raised to all that her progress has earned: a sun each time that a word's plant grew. */
export function earn(record: GardenRecord, progress: Progress): GardenRecord {
  const reached = new Map(heightsOf(record.heights));
  const winners: Record<string, string> = {};
  const heights = linesOf(progress).map((line): [string, number] => {
    const { language, last, days } = fromLine(line);
    const tag = tagOf(language, last.word);
    const growingDays = days.filter(({ isClean }) => isClean).slice(-FULL_BLOOM);
    // Once progress drops a word's first days, later ones would pass for them and be paid again.
    const isPaid = days.length >= DAYS_KEPT && reached.get(tag) === FULL_BLOOM;
    for (const { day } of isPaid ? [] : growingDays) winners[day] = (winners[day] ?? '') + tag;
    return [tag, growingDays.length];
  });
  return mergeGardenRecords(record, { ...emptyGardenRecord(), winners, heights: packHeights(heights) });
}

/** The best thing that a later record has and an earlier one has not. */
export function gainOf(before: GardenRecord, after: GardenRecord): 'sun' | 'growth' | 'seed' | undefined {
  if (countSuns(after) > countSuns(before)) return 'sun';
  const reached = new Map(heightsOf(before.heights));
  const heights = heightsOf(after.heights);
  if (heights.some(([tag, growth]) => growth > (reached.get(tag) ?? 0))) return 'growth';
  return heights.length > reached.size ? 'seed' : undefined;
}

/** The same words, each as tall as it has ever been. */
export function atTallest<Word extends { word: string; language: string; growth: number }>(
  record: GardenRecord,
  words: readonly Word[],
): Word[] {
  const reached = new Map(heightsOf(record.heights));
  return words.map((one) => ({
    ...one,
    growth: Math.max(one.growth, reached.get(tagOf(one.language, one.word)) ?? 0),
  }));
}
