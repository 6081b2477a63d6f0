/* A week is changed in a saved list that is tied to it. The week never takes the changes unasked. */
import { asKind } from '../defaults/in-force';
import { newId, type Draft } from '../draft/draft';
import { loadList, saveList } from '../draft/shelf';
import { lessonsOf } from '../lesson/lessons';
import { datedWeeks, type DatedWeek } from './calendar';
import type { Plan, PlannedWeek } from './plan';
import { copyOf, draftOfPlanned } from './week';

/** How a week's saved list differs from it, if it does. */
export type Drift = { kind: 'deleted' } | { kind: 'changed'; draft: Draft };

/** A damaged list opens under another id, as a copy, and cannot stand for the week. */
function tiedList({ listId }: DatedWeek): Draft | undefined {
  const draft = listId ? loadList(listId) : undefined;
  return draft && draft.id === listId && hasWords(draft) ? draft : undefined;
}

export const NEW_LINKS =
  'It has new links: give out again any that you gave out. Children whose title or words changed start afresh.';

export function hasWords(draft: Draft): boolean {
  return lessonsOf(draft).length > 0;
}

/** Whether a list gives the links that a week does. */
export function isSameAs(week: DatedWeek, draft: Draft): boolean {
  const planned = lessonsOf(draftOfPlanned(week), { testFrom: week.testFrom });
  return JSON.stringify(lessonsOf(draft)) === JSON.stringify(planned);
}

export function driftOf(week: DatedWeek): Drift | undefined {
  const draft = tiedList(week);
  if (!draft) return week.listId ? { kind: 'deleted' } : undefined;
  return isSameAs(week, draft) ? undefined : { kind: 'changed', draft };
}

/** What a week takes from a list. A list that is new to it, and has no test day, takes the week's. */
export function changesFrom(week: DatedWeek, draft: Draft): Partial<PlannedWeek> {
  const day = draft.id === week.listId ? draft.testFrom : (draft.testFrom ?? week.testFrom);
  const ownTest = day === week.testFrom ? week.ownTest : { monday: week.monday, day };
  return { list: copyOf(draft), listId: draft.id, ownTest };
}

/** Gives the list of each week that has moved its new test day, so that the lesson maker gives the plan's links. */
export function redateLists(before: Plan, after: Plan): void {
  const was = datedWeeks(before);
  for (const week of datedWeeks(after)) {
    const { listId, testFrom } = week;
    if (was.some((each) => each.listId === listId && each.testFrom === testFrom)) continue;
    const draft = tiedList(week);
    if (draft && draft.testFrom !== testFrom) saveList({ ...draft, testFrom });
  }
}

/** The id of the list in which to change a week, made from the plan's copy if need be. Nothing if storage is full. */
export function listToChange(week: DatedWeek): string | undefined {
  const draft = tiedList(week) ?? { ...draftOfPlanned(week), id: newId(), testFrom: week.testFrom };
  return saveList(asKind(draft, true)) ? draft.id : undefined;
}
