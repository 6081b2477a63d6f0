import { schemeCatalog, type Tier } from '@learn-em/core/scheme';
import { nameOf, newId, type Draft } from '../draft/draft';
import { fromSavedList, toSavedList } from '../draft/saved-list';
import type { Plan, PlannedWeek } from './plan';

/** A list as the plan keeps it. It has no test day of its own, since that follows from its place. */
export function copyOf(draft: Draft): PlannedWeek['list'] {
  return toSavedList({ ...draft, isLesson: true, testFrom: undefined }, 0);
}

export function weekOf(draft: Draft): PlannedWeek {
  return { id: newId(), list: copyOf(draft) };
}

export function draftOfPlanned({ id, list }: PlannedWeek): Draft {
  return fromSavedList(id, list);
}

export function titleOfWeek(week: PlannedWeek): string {
  return nameOf(draftOfPlanned(week));
}

/** With no `tier`, it is for three groups. */
export type NextFill = { yearId: string; first: number; tier?: Tier };

/** Where the scheme carries on: after the furthest planned week of the year that comes last in the plan. */
export function nextFill({ weeks }: Plan): NextFill | undefined {
  const lists = weeks.map(({ list }) => list).filter(({ week }) => week);
  const last = lists[lists.length - 1];
  const year = schemeCatalog.find((each) => each.weeks.some(({ id }) => id === last?.week?.id));
  if (!last || !year) return undefined;
  const tier = last.groups ? undefined : last.week?.tier;
  const first = 1 + Math.max(...lists.map(({ week }) => year.weeks.findIndex(({ id }) => id === week?.id)));
  if (first < year.weeks.length) return { yearId: year.id, first, tier };
  const following = schemeCatalog[schemeCatalog.indexOf(year) + 1];
  return { yearId: (following?.language === year.language ? following : year).id, first: 0, tier };
}
