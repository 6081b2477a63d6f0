import { shareOf } from '../clean-text';
import type { Block } from './blocks';
import { namesHomework, namesWords } from './labels';
import { isSentence } from './pairs';
import { hasWords, type Entry } from './part';

const DAY =
  /^((mon|tues|wednes|thurs|fri|satur|sun)day|lunes|martes|miércoles|jueves|viernes|(lun|mar|mercre|jeu|vendre)di)$/i;
/** Without its capital, "sun" or "wed" is a word. */
const SHORT_DAY = /^(Mon|Tues?|Weds?|Thu(rs?)?|Fri)\.?$/;
const DEFINES_DAY = /\b(day|week(end)?|día|semana|jour|semaine)\b/i;

/** A day with text beside it that is not its example sentence. */
export function isDayWithText({ word, clue }: Entry): boolean {
  return !!clue && (DAY.test(word) || SHORT_DAY.test(word));
}

/** Whether a block says what to do on each day. Days that are defined, or headed as words, do not. */
export function isTimetable(block: Block): boolean {
  const { entries, above } = block;
  const days = entries.filter(isDayWithText);
  if (days.length === 0 || days.length < entries.length * 0.6) return false;
  if (shareOf(days, ({ clue = '' }) => DEFINES_DAY.test(clue)) > 0.5) return false;
  if (isUnderHomework(block)) return true;
  const isNamed = !!above && !hasWords(above) && namesWords(above.text);
  // One word beside each day is its translation.
  return !isNamed && shareOf(days, ({ clue }) => clue?.includes(' ')) >= 0.5;
}

/** Whether a timetable could not just as well be the days with their meanings. */
export function isPlainlyTasks(block: Block): boolean {
  const isTask = ({ clue = '' }: Entry): boolean => isSentence(clue) && !/^(The|A|It)\b/.test(clue);
  if (block.entries.some(({ word }) => /^\p{Ll}/u.test(word) && !DAY.test(word))) return false;
  return isUnderHomework(block) || shareOf(block.entries, isTask) >= 0.6;
}

function isUnderHomework({ above, entries }: Block): boolean {
  return (
    !!above &&
    !hasWords(above) &&
    namesHomework(above.text) &&
    entries.some(({ clue }) => clue?.includes(' '))
  );
}
