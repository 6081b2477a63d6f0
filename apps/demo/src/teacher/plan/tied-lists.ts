/* A week is changed in a saved list that is tied to it. The week takes the changes only when the teacher says so. */
import { newId, type Draft } from '../draft/draft';
import { loadList, saveList } from '../draft/shelf';
import { lessonsOf } from '../lesson/lessons';
import { datedWeeks, type DatedWeek } from './calendar';
import type { Plan } from './plan';
import { draftOfPlanned } from './week';

/** How a week's saved list differs from it, if it does. */
export type Drift = { kind: 'deleted' | 'redated' } | { kind: 'changed'; draft: Draft };

/** A damaged list opens under another id, as a copy, and cannot stand for the week. */
function tiedList({ listId }: DatedWeek): Draft | undefined {
  const draft = listId ? loadList(listId) : undefined;
  return draft && draft.id === listId && lessonsOf(draft).length > 0 ? draft : undefined;
}

export function driftOf(week: DatedWeek): Drift | undefined {
  const draft = tiedList(week);
  if (!draft) return week.listId ? { kind: 'deleted' } : undefined;
  const undated = (each: Draft): string => JSON.stringify(lessonsOf({ ...each, testFrom: undefined }));
  if (undated(draft) !== undated(draftOfPlanned(week))) return { kind: 'changed', draft };
  return draft.testFrom === week.testFrom ? undefined : { kind: 'redated' };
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
  const draft = tiedList(week) ?? { ...draftOfPlanned(week), id: newId() };
  return saveList({ ...draft, isLesson: true, testFrom: week.testFrom }) ? draft.id : undefined;
}
