import * as v from 'valibot';
import { savedList } from '../draft/saved-list';
import { isDay, mondayOf } from './days';

export const MAX_HOLIDAY_WEEKS = 52;

/** When a week's test opens, in days after its Monday. */
export const TEST_DAYS = { tuesday: 1, wednesday: 2, thursday: 3, friday: 4, 'next-monday': 7 };

const monday = v.pipe(
  v.string(),
  v.check((day) => isDay(day) && mondayOf(day) === day),
);

const week = v.object({
  id: v.string(),
  /** The plan's own copy, so that nothing done to a saved list alters a planned week. */
  list: savedList,
  /** The saved list in which it is changed. No two weeks share one, since a list has one test day. */
  listId: v.optional(v.string()),
  /** A test day that she set for this week alone, or none. It holds while the week stays on that Monday. */
  ownTest: v.optional(v.object({ monday, day: v.optional(v.pipe(v.string(), v.isoDate())) })),
});

const holiday = v.object({
  name: v.string(),
  from: monday,
  weeks: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_HOLIDAY_WEEKS)),
});

/** Weeks have an order and no dates, and holidays have dates and no order. */
const plan = v.object({
  start: monday,
  testDay: v.picklist(['tuesday', 'wednesday', 'thursday', 'friday', 'next-monday', 'any']),
  weeks: v.array(week),
  holidays: v.array(holiday),
});

/** The stored form. Version 1 may gain optional fields. Any other change needs a new version. */
export const savedPlans = v.object({
  version: v.literal(1),
  plan,
  /** Plans that were restored while she had another, or that she swapped for one. */
  spares: v.array(plan),
});

export type PlannedWeek = v.InferOutput<typeof week>;
export type Holiday = v.InferOutput<typeof holiday>;
export type Plan = v.InferOutput<typeof plan>;
export type SavedPlans = v.InferOutput<typeof savedPlans>;

export function isEmpty({ weeks, holidays }: Plan): boolean {
  return weeks.length + holidays.length === 0;
}
