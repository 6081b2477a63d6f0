import { dayName, dayNumber } from './days';
import { countTries, fullTally, MISSPELLINGS_KEPT, troubleOf } from './history';
import { linesOf, type Progress } from './progress';
import { dueDayOf } from './schedule';
import { growthOf } from './spelling-days';
import { fromLine } from './stored-line';

/** How one word stands for one learner. */
export type WordStanding = {
  word: string;
  /** Without a region: `en` for `en-GB`. */
  language: string;
  /** On how many of its latest 16 days it was spelled right with no miss and no help, up to 5. */
  growth: number;
  /** How often it was spelled from memory. Games are not counted. */
  tries: number;
  /** The set can grow. */
  lastResult: 'right' | 'missed' | 'game-won' | 'game-lost';
  lastDay: string;
  /** The latest three different ones, newest first. */
  misspellings: string[];
  /** The day asked about, if the word has only been won in games. */
  dueDay: string;
  /** How many of the tries were missed. Always given. */
  misses?: number;
  /** True when the results of some tries were not kept, so that `misses` is the least that it can be. */
  mayHaveMoreMisses?: boolean;
  /** In how many of the tries the child asked to see the word. Always given. */
  helps?: number;
  /** What went wrong on the latest day that it was spelled from memory, even if `lastResult` is `right`. */
  trouble?: 'missed' | 'helped';
};

/** Every word that a learner has met, as it stands on a day: what a garden or a teacher's table shows. */
export function wordStandings(progress: Progress, day: string): WordStanding[] {
  const today = dayNumber(day);
  return linesOf(progress).map((line) => {
    const history = fromLine(line);
    const { language, last, tries } = history;
    const { right, missed, helped } = fullTally(history);
    const trouble = troubleOf(history);
    return {
      word: last.word,
      language,
      growth: growthOf(history.days),
      tries: countTries(tries),
      lastResult: last.outcome,
      lastDay: dayName(last.day),
      misspellings: [...new Set(tries.flatMap(({ typed }) => typed || []))].slice(0, MISSPELLINGS_KEPT),
      dueDay: dayName(dueDayOf(history, today) ?? today),
      misses: missed,
      mayHaveMoreMisses: right + missed < countTries(tries),
      helps: helped,
      ...(trouble && { trouble }),
    };
  });
}
