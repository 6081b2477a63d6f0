/** A day of the calendar, as `YYYY-MM-DD`. Sums are done in UTC, where no clock changes. */
export type Day = string;

const DAY_MS = 86_400_000;

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** Years are limited, since a date field reports the year 0002 on the way to 2027. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^2[01]\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayAt(time) === text;
}

export function addDays(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function weeksBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / (7 * DAY_MS);
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  weekday: { weekday: 'long', day: 'numeric', month: 'long' },
  year: { day: 'numeric', month: 'short', year: 'numeric' },
} as const;

/** In the browser's own locale, unless a `language` is given. */
export function formatDay(day: Day, style: keyof typeof STYLES = 'short', language?: string): string {
  return new Date(day).toLocaleDateString(language, {
    ...STYLES[style],
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}

/** From a Monday to the Friday of the last of some weeks. */
export function formatWeeks(monday: Day, weeks: number, style: 'short' | 'year' = 'short'): string {
  return `${formatDay(monday)} to ${formatDay(addDays(monday, weeks * 7 - 3), style)}`;
}
