import { LearnEmError } from '../errors';

const DAY_MS = 86_400_000;

/** The days from 1900 to 1970. Counting from 1900 keeps a tablet whose clock has reset above zero. */
const BEFORE_EPOCH = 25_567;

/** The number of 9999-12-31. */
export const LAST_DAY = 2_958_463;

/** A calendar day as `YYYY-MM-DD`. */
export function dayName(day: number): string {
  return new Date((Math.min(day, LAST_DAY) - BEFORE_EPOCH) * DAY_MS).toISOString().slice(0, 10);
}

/** Days since 1900-01-01. It counts on the calendar alone, so time zones and summer time play no part. */
export function dayNumber(name: string): number {
  const day = Date.parse(`${name}T00:00:00Z`) / DAY_MS + BEFORE_EPOCH;
  if (day >= 0 && dayName(day) === name) return day;
  throw new LearnEmError('invalid-day', "A day is a date from 1900 on, written as 'YYYY-MM-DD'.");
}
