import { dayNumber } from '../progress/days';
import { linesOf, type Progress } from '../progress/progress';
import { FULL_BLOOM, growthOf } from '../progress/spelling-days';
import { fromLine, keyOfLine } from '../progress/stored-line';

/** What a day's play did for the plants that can still grow, beyond what it earned. */
export type Tending = {
  /** The keys of the words that were last played in a game, that day. */
  watered: ReadonlySet<string>;
  /** When the latest of those games ended, or 0. */
  wateredAt: number;
  /** A word was missed or shown that day, and so cannot grow until another. */
  hasResting: boolean;
};

export function tendingOf(progress: Progress, day: string): Tending {
  const today = dayNumber(day);
  const played = linesOf(progress)
    .map((line) => ({ key: keyOfLine(line), ...fromLine(line) }))
    .filter(({ last, days }) => last.day === today && growthOf(days) < FULL_BLOOM);
  const watered = played.filter(({ last }) => last.outcome === 'game-won' || last.outcome === 'game-lost');
  return {
    watered: new Set(watered.map(({ key }) => key)),
    wateredAt: Math.max(0, ...watered.map(({ last }) => last.at)),
    hasResting: played.some(({ days }) => days.some((one) => one.day === today && !one.isClean)),
  };
}

/** Her progress without the words whose results must not show yet: those with `keys`, and any last played on `day`. */
export function withoutWords(progress: Progress, keys: readonly string[], day?: string): Progress {
  if (keys.length === 0 && !day) return progress;
  const isHeld = (line: string): boolean =>
    keys.includes(keyOfLine(line)) || (!!day && fromLine(line).last.day === dayNumber(day));
  return { ...progress, words: linesOf(progress).filter((line) => !isHeld(line)) };
}
