import type { History } from './history';

/** Days until a word returns, once it has been spelled right on one day, two days, and so on. */
const GAPS = [1, 3, 7, 14, 30];

/** The day on which a word is next due. A word that has been neither spelled nor lost has none: it is new. */
export function dueDayOf({ tries, lostDay, helpedDay }: History, today: number): number | undefined {
  // Another time zone can be a day ahead. Beyond that a clock was wrong, and must not hide a word for years.
  const hasCome = (day: number): boolean => day <= today + 1;
  const daysOf = (correct: boolean): number[] =>
    tries.filter((one) => one.correct === correct && hasCome(one.day)).map(({ day }) => day);

  const rightDays = [...new Set(daysOf(true))];
  const lastRight = Math.max(-1, ...rightDays);
  // A child who had to look at the word did not remember it, whatever she then wrote.
  const lastMiss = Math.max(hasCome(helpedDay) ? helpedDay : -1, ...daysOf(false));
  const lastTrouble = Math.max(lastMiss, hasCome(lostDay) ? lostDay : -1);
  if (lastTrouble > lastRight) return lastTrouble;
  if (lastRight < 0) return undefined;
  if (lastTrouble === lastRight) return lastRight + 1;

  // Only a miss from memory starts the gaps again. A lost game may be bad luck.
  const run = rightDays.filter((day) => day > lastMiss).length;
  return lastRight + (GAPS[Math.min(run, GAPS.length) - 1] as number);
}
