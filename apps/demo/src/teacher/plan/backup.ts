import { fingerprintOf } from '../draft/saved-list';
import { isEmpty, type Plan, type SavedPlans } from './plan';
import { loadPlans, parsePlans, savePlans } from './store';
import { draftOfPlanned } from './week';

function withListIds(plan: Plan, idFor: (id: string) => string | undefined): Plan {
  return {
    ...plan,
    weeks: plan.weeks.map((week) => ({ ...week, listId: week.listId && idFor(week.listId) })),
  };
}

/** Equal for two plans of the same weeks, wherever their lists are saved. */
function contentOf({ start, testDay, weeks, holidays }: Plan): string {
  return JSON.stringify([
    start,
    testDay,
    holidays,
    weeks.map((week) => [week.ownTest, fingerprintOf(draftOfPlanned(week))]),
  ]);
}

/** The plan for a backup file. The file holds no ids, so a list is named by its place among `listIds`. */
export function plansForFile(listIds: readonly string[]): SavedPlans | undefined {
  const saved = loadPlans();
  if (!saved || [saved.plan, ...saved.spares].every(isEmpty)) return undefined;
  const placed = (plan: Plan): Plan =>
    withListIds(plan, (id) => (listIds.includes(id) ? String(listIds.indexOf(id)) : undefined));
  return { version: 1, plan: placed(saved.plan), spares: saved.spares.map(placed) };
}

/** Restores a file's plan, and says how it went. `listIds` has the id here of each list in the file. */
export function restorePlans(stored: unknown, listIds: readonly (string | undefined)[]): string {
  const [theirs, ours] = [parsePlans(stored), loadPlans()];
  if (!theirs) return 'The plan in this file could not be read: damaged, or from a newer version.';
  if (!ours)
    return 'The plan was not restored, since the one in this browser cannot be read. Look on the Plan page.';
  const here = [ours.plan, ...ours.spares].filter((plan) => !isEmpty(plan));
  const known = new Set(here.map(contentOf));
  const added = [theirs.plan, ...theirs.spares]
    .filter((plan) => !isEmpty(plan) && !known.has(contentOf(plan)))
    .map((plan) => withListIds(plan, (place) => listIds[Number(place)]));
  const [first, ...others] = added;
  if (!first) return 'The plan was already here.';
  const isFree = isEmpty(ours.plan);
  const plans = {
    ...ours,
    plan: isFree ? first : ours.plan,
    spares: [...ours.spares, ...(isFree ? others : added)],
  };
  if (!savePlans(plans)) return 'The plan was not restored: this browser’s storage is full or blocked.';
  return isFree
    ? 'Restored your plan.'
    : 'Your plan has not changed. The file’s plan differs, and waits on the Plan page in case you want it.';
}
