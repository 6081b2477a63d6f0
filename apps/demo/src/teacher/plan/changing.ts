import { loadList } from '../draft/shelf';
import { datedWeeks } from './calendar';
import { formatDay } from './days';
import { withWeekChanged } from './edits';
import { loadPlans } from './store';
import { changesFrom, hasWords, isSameAs, NEW_LINKS } from './tied-lists';
import type { Planner } from './usePlanner';

type Changing = { weekId: string; listId: string };

/** The week that she left the plan to change. It goes with the page, so that edits on a later day are asked about. */
let changing: Changing | undefined;

export function beginChanging(next: Changing | undefined): void {
  changing = next;
}

export function weekBeingChanged(): string | undefined {
  return changing?.weekId;
}

/** On her return to the plan, the week takes the changes that she left to make. Gives the week's id. */
export function finishChanging(planner: Planner): string | undefined {
  const [asked, plan] = [changing, loadPlans()?.plan];
  changing = undefined;
  const week = plan && datedWeeks(plan).find(({ id }) => id === asked?.weekId);
  const draft = asked && loadList(asked.listId);
  if (week && draft && hasWords(draft) && !isSameAs(week, draft)) {
    planner.change(
      (now) => withWeekChanged(now, week.id, changesFrom(week, draft)),
      `The week of ${formatDay(week.monday)} has your changes. ${NEW_LINKS}`,
    );
  }
  return week?.id;
}
