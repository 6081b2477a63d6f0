import { daysOf, type History, type Try } from './history';
import { packNumbers, unpackNumbers } from './packed-numbers';
import { latestDays } from './spelling-days';
import { tallyOf } from './tally';

// The last field of a stored line holds what its kept tries do not show. A line without it claims nothing more.

type Addendum = Pick<History, 'helpedDay' | 'days' | 'tally'>;

/** The field, or none if the tries say it all. */
export function writeAddendum({ last, tries, helpedDay, days, tally }: History): string[] {
  const shown = daysOf(tries);
  const numbers = [tally.right, tally.missed, tally.helped, helpedDay < 0 ? 0 : last.day - helpedDay + 1];
  let later = last.day;
  for (const { day, isClean } of days) {
    if (shown.some((one) => one.day === day && one.isClean === isClean)) continue;
    numbers.push((later - day) * 2 + +isClean);
    later = day;
  }
  const { right, missed } = tallyOf(tries);
  const field = packNumbers(numbers);
  return field === packNumbers([right, missed, 0, 0]) ? [] : [field];
}

/** Gives `undefined` if the field is damaged. */
export function readAddendum(field: string | undefined, tries: Try[], lastDay: number): Addendum | undefined {
  const days = daysOf(tries);
  if (field === undefined) return { helpedDay: -1, days, tally: tallyOf(tries) };
  const [right = 0, missed = 0, helped = 0, sinceHelped, ...codes] = unpackNumbers(field);
  let day = lastDay;
  for (const code of codes) days.push({ day: (day -= Math.floor(code / 2)), isClean: code % 2 === 1 });
  if (sinceHelped === undefined || sinceHelped > lastDay + 1 || day < 0) return undefined;
  return {
    helpedDay: sinceHelped ? lastDay - sinceHelped + 1 : -1,
    days: latestDays(days),
    tally: { right, missed, helped },
  };
}
