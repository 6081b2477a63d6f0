/** A day on which a word was spelled from memory. It is clean if it had no miss and no help. */
export type SpellingDay = { day: number; isClean: boolean };

/** Enough that a flower lasts through eleven bad days. */
export const DAYS_KEPT = 16;

export const FULL_BLOOM = 5;

/** The latest days, newest first and each once. One miss on any device is enough to spoil a day. */
export function latestDays(days: readonly SpellingDay[]): SpellingDay[] {
  return [...days]
    .sort((a, b) => b.day - a.day || +a.isClean - +b.isClean)
    .filter(({ day }, index, sorted) => day !== sorted[index - 1]?.day)
    .slice(0, DAYS_KEPT);
}

/** How far a word's plant has grown: a step for each clean day. */
export function growthOf(days: readonly SpellingDay[]): number {
  return Math.min(latestDays(days).filter(({ isClean }) => isClean).length, FULL_BLOOM);
}
