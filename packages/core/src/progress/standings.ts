import { dayName, dayNumber } from './days';
import { countTries, growthOf, MISSPELLINGS_KEPT } from './history';
import { linesOf, type Progress } from './progress';
import { dueDayOf } from './schedule';
import { fromLine } from './stored-line';

/** How one word stands for one learner. */
export type WordStanding = {
  word: string;
  /** Without a region: `en` for `en-GB`. */
  language: string;
  /** On how many days it was spelled right, up to 5. It never falls. */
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
};

/** Every word that a learner has met, as it stands on a day: what a garden or a teacher's table shows. */
export function wordStandings(progress: Progress, day: string): WordStanding[] {
  const today = dayNumber(day);
  return linesOf(progress).map((line) => {
    const history = fromLine(line);
    const { language, last, tries } = history;
    return {
      word: last.word,
      language,
      growth: growthOf(tries),
      tries: countTries(tries),
      lastResult: last.outcome,
      lastDay: dayName(last.day),
      misspellings: [...new Set(tries.flatMap(({ typed }) => typed || []))].slice(0, MISSPELLINGS_KEPT),
      dueDay: dayName(dueDayOf(history, today) ?? today),
    };
  });
}
