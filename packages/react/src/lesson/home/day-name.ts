import { DAY_MS } from '../../store/keys';

/** A day in the interface's language, with the browser's own order of day and month where they share a language. */
export function formatDay(day: string, language: string, format: Intl.DateTimeFormatOptions): string {
  const own = globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language}-`));
  const date = new Date(day);
  try {
    return date.toLocaleDateString(own ?? language, { ...format, timeZone: 'UTC' });
  } catch {
    // A host's messages may name no real language.
    return date.toLocaleDateString(undefined, { ...format, timeZone: 'UTC' });
  }
}

/** "Friday", unless that could be taken for an earlier one. */
export function comingDay(day: string, today: string, language: string): string {
  const isThisWeek = Date.parse(day) - Date.parse(today) < 7 * DAY_MS;
  return formatDay(day, language, isThisWeek ? { weekday: 'long' } : { day: 'numeric', month: 'long' });
}
