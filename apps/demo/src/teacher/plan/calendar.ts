import { addDays, type Day } from './days';
import { TEST_DAYS, type Holiday, type Plan, type PlannedWeek } from './plan';

export type DatedWeek = PlannedWeek & { monday: Day; testFrom?: Day };

/** Weeks with no holiday between them. */
export type HalfTerm = { from: Day; weeks: DatedWeek[] };

/** The first Monday after a holiday. */
export const endOf = ({ from, weeks }: Holiday): Day => addDays(from, weeks * 7);

export function holidayOn({ holidays }: Plan, day: Day): Holiday | undefined {
  return holidays.find((holiday) => holiday.from <= day && day < endOf(holiday));
}

/** This Monday, or the first one back if it falls in a holiday. */
export function schoolMonday(plan: Plan, monday: Day): Day {
  const holiday = holidayOn(plan, monday);
  return holiday ? schoolMonday(plan, endOf(holiday)) : monday;
}

function testFromOf(plan: Plan, monday: Day): Day | undefined {
  if (plan.testDay === 'any') return undefined;
  const day = addDays(monday, TEST_DAYS[plan.testDay]);
  return plan.testDay === 'next-monday' ? schoolMonday(plan, day) : day;
}

export function datedWeeks(plan: Plan): DatedWeek[] {
  let next = plan.start;
  return plan.weeks.map((week) => {
    const monday = schoolMonday(plan, next);
    next = addDays(monday, 7);
    const testFrom = week.ownTest?.monday === monday ? week.ownTest.day : testFromOf(plan, monday);
    return { ...week, monday, testFrom };
  });
}

/** Where a week that is added would fall. */
export function nextFreeMonday(plan: Plan): Day {
  const last = datedWeeks(plan).pop();
  return schoolMonday(plan, last ? addDays(last.monday, 7) : plan.start);
}

/** The half-terms and holidays, by date. */
export function calendarOf(plan: Plan): (HalfTerm | Holiday)[] {
  const halfTerms: HalfTerm[] = [];
  for (const week of datedWeeks(plan)) {
    const last = halfTerms[halfTerms.length - 1];
    if (last && addDays(last.from, last.weeks.length * 7) === week.monday) last.weeks.push(week);
    else halfTerms.push({ from: week.monday, weeks: [week] });
  }
  return [...halfTerms, ...plan.holidays].sort((a, b) => a.from.localeCompare(b.from));
}

export function isHoliday(part: HalfTerm | Holiday): part is Holiday {
  return 'name' in part;
}

/** How many weeks are in both plans with different test days, and so with different links. */
export function countRedated(before: Plan, after: Plan): number {
  const was = new Map(datedWeeks(before).map(({ id, testFrom }) => [id, testFrom]));
  return datedWeeks(after).filter(({ id, testFrom }) => was.has(id) && was.get(id) !== testFrom).length;
}
