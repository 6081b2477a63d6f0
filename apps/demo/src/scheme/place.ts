import type { SchemeYear } from '@learn-em/core/scheme';
import type { Week } from './address';

/** A child's way through the scheme, by ids. It outlasts her work on each lesson, which expires. */
export type SchemePlace = {
  /** The year that she last chose or played. */
  year?: string;
  /** For each year, the week that she has got to. */
  reached: Record<string, string>;
  finished: string[];
};

const isText = (value: unknown): value is string => typeof value === 'string';

/** Ids that this release does not know are kept, since another release may. */
export function readPlace(stored: Partial<SchemePlace> | undefined): SchemePlace {
  const { year, reached, finished } = stored ?? {};
  return {
    ...stored,
    year: isText(year) ? year : undefined,
    reached: { ...reached },
    finished: Array.isArray(finished) ? finished.filter(isText) : [],
  };
}

/** Going over a finished week again does not move her back to it. */
export function withPlayed(place: SchemePlace, year: SchemeYear, week: Week): SchemePlace {
  if (place.finished.includes(week.id)) return place;
  return { ...place, year: year.id, reached: { ...place.reached, [year.id]: week.id } };
}

export function withFinished(place: SchemePlace, year: SchemeYear, week: Week): SchemePlace {
  return { ...withPlayed(place, year, week), finished: [...new Set([...place.finished, week.id])] };
}

/** The first week to do from where she has got to, so that she may start mid-year. Weeks she skipped come last. */
export function nextWeek({ reached, finished }: SchemePlace, { id, weeks }: SchemeYear): Week | undefined {
  const from = weeks.findIndex((week) => week.id === reached[id]);
  return [...weeks.slice(Math.max(from, 0)), ...weeks].find((week) => !finished.includes(week.id));
}

export function finishedCount({ finished }: SchemePlace, { weeks }: SchemeYear): number {
  return weeks.filter(({ id }) => finished.includes(id)).length;
}

/** The youngest year in the browser's own kind of English, or else the first of all. */
export function firstYear(years: readonly SchemeYear[], browserLanguage: string): SchemeYear | undefined {
  return years.find(({ language }) => language === browserLanguage) ?? years[0];
}
