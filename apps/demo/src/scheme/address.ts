import { schemeCatalog, type SchemeYear } from '@learn-em/core/scheme';

export type Week = SchemeYear['weeks'][number];

export type SchemePage =
  | { kind: 'years' }
  | { kind: 'unknown-year' }
  | { kind: 'year'; year: SchemeYear }
  | { kind: 'unknown-week'; year: SchemeYear }
  | { kind: 'week'; year: SchemeYear; week: Week };

export const YEARS_ADDRESS = '#/scheme';

export function weekNumber(year: SchemeYear, week: Week): number {
  return year.weeks.indexOf(week) + 1;
}

export function yearAddress(year: SchemeYear): string {
  return `${YEARS_ADDRESS}/${year.id}`;
}

/** It names the week and not its number, so that it still opens the same words if a year is reordered. */
export function weekAddress(year: SchemeYear, week: Week): string {
  return `${yearAddress(year)}/${week.id.replace(`${year.id}-`, '')}`;
}

/** The page at an address. Capitals, and what a chat or a sentence adds to the end of a link, are ignored. */
export function pageAt(hash: string): SchemePage {
  const [, , yearId, weekId] = hash
    .toLowerCase()
    .replace(/[?&].*|[.,)]+$/, '')
    .split('/');
  if (!yearId) return { kind: 'years' };
  const year = schemeCatalog.find(({ id }) => id === yearId);
  if (!year) return { kind: 'unknown-year' };
  if (!weekId) return { kind: 'year', year };
  const week = year.weeks.find(({ id }) => id === `${yearId}-${weekId}` || id === weekId);
  return week ? { kind: 'week', year, week } : { kind: 'unknown-week', year };
}
