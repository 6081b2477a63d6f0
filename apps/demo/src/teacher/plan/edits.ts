import { datedWeeks, endOf, holidayOn, nextFreeMonday } from './calendar';
import { addDays, formatDay, mondayOf, weeksBetween, type Day } from './days';
import { MAX_HOLIDAY_WEEKS, type Holiday, type Plan, type PlannedWeek } from './plan';

/** The changed plan, or else why it cannot be changed so. */
export type Edited = Plan | string;

/** Adds weeks at the end. A later starting day leaves a holiday before them. */
export function withWeeks(plan: Plan, added: readonly PlannedWeek[], from: Day): Edited {
  const [monday, free] = [mondayOf(from), nextFreeMonday(plan)];
  const weeks = [...plan.weeks, ...added];
  if (plan.weeks.length === 0) return { ...plan, start: monday, weeks };
  if (monday < free && !holidayOn(plan, monday))
    return `The plan is full until ${formatDay(free, 'year')}. Start then or later, and move the weeks afterwards.`;
  if (weeksBetween(free, monday) > MAX_HOLIDAY_WEEKS)
    return 'That is over a year after the plan ends. Check the date.';
  return { ...withGap(plan, 'Holiday', free, monday), weeks };
}

/** Makes holidays of the weeks between two Mondays, around those that are holidays already. */
function withGap(plan: Plan, name: string, from: Day, until: Day): Plan {
  if (from >= until) return plan;
  const there = holidayOn(plan, from);
  if (there) return withGap(plan, name, endOf(there), until);
  const [end = until] = plan.holidays
    .map((each) => each.from)
    .filter((day) => from < day && day < until)
    .sort();
  const holidays = [...plan.holidays, { name, from, weeks: weeksBetween(from, end) }];
  return withGap({ ...plan, holidays }, name, end, until);
}

export function withHoliday(plan: Plan, holiday: Holiday): Edited {
  const clash = plan.holidays.find((each) => each.from < endOf(holiday) && holiday.from < endOf(each));
  if (clash) return `That overlaps “${clash.name}”, from ${formatDay(clash.from)}. Remove that one first.`;
  return { ...plan, holidays: [...plan.holidays, holiday] };
}

export function withoutHoliday(plan: Plan, from: Day): Plan {
  return { ...plan, holidays: plan.holidays.filter((each) => each.from !== from) };
}

export function withMove(plan: Plan, id: string, by: -1 | 1): Edited {
  const index = plan.weeks.findIndex((week) => week.id === id);
  const [week, other] = [plan.weeks[index], plan.weeks[index + by]];
  if (!week || !other) return `That week is already the ${by < 0 ? 'first' : 'last'}.`;
  return { ...plan, weeks: plan.weeks.map((each) => (each === week ? other : each === other ? week : each)) };
}

/** Later weeks move up. But tidying away a week that is over must not move this week into the past. */
export function withoutWeek(plan: Plan, id: string, today: Day): Plan {
  const dated = datedWeeks(plan);
  const index = dated.findIndex((week) => week.id === id);
  const [week, next] = [dated[index], dated[index + 1]];
  const rest = { ...plan, weeks: plan.weeks.filter((each) => each.id !== id) };
  if (!week || !next || week.monday >= mondayOf(today)) return rest;
  if (index === 0) return { ...rest, start: next.monday };
  return withGap(rest, 'No spellings', week.monday, addDays(week.monday, 7));
}

export function withWeekChanged(plan: Plan, id: string, change: Partial<PlannedWeek>): Plan {
  return { ...plan, weeks: plan.weeks.map((week) => (week.id === id ? { ...week, ...change } : week)) };
}
