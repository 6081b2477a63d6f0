import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { today } from '@learn-em/react';
import { newDraft } from '../draft/draft';
import { calendarOf, countRedated, datedWeeks, holidayOn, nextFreeMonday } from './calendar';
import { addDays, formatDay, isDay, mondayOf } from './days';
import { withHoliday, withMove, withoutWeek, withWeeks, type Edited } from './edits';
import type { Plan } from './plan';
import { copyOf } from './week';

const weeksOf = (ids: string) => [...ids].map((id) => ({ id, list: copyOf(newDraft()) }));
const CHRISTMAS = { name: 'Christmas', from: '2026-12-21', weeks: 2 };
const PLAN: Plan = { start: '2026-12-07', testDay: 'friday', weeks: weeksOf('abcd'), holidays: [CHRISTMAS] };
const dates = (plan: Edited) => datedWeeks(plan as Plan).map(({ id, monday }) => `${id} ${monday}`);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

function dayOn(clock: Date): string {
  vi.setSystemTime(clock);
  return today();
}

it.each(['Europe/London', 'America/Los_Angeles', 'Pacific/Auckland', 'America/Santiago'])(
  'keeps plain days in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect([dayOn(new Date(2026, 11, 31, 23, 59)), dayOn(new Date(2027, 2, 28, 0, 1))]).toEqual([
      '2026-12-31',
      '2027-03-28',
    ]);
    expect([addDays('2027-03-08', 28), addDays('2027-10-25', 14)]).toEqual(['2027-04-05', '2027-11-08']);
    expect(['2027-01-03', '2027-01-04'].map(mondayOf)).toEqual(['2026-12-28', '2027-01-04']);
    expect(formatDay('2027-01-08')).toMatch(/\b8\b/);
  },
);

it('knows a day from a slip of the finger', () => {
  expect(['2028-02-29', '2027-02-29', '0002-01-04', ''].map(isDay)).toEqual([true, false, false, false]);
});

it('dates the weeks round a holiday, which stays put when they move', () => {
  const moved = withMove(PLAN, 'b', 1) as Plan;
  expect(dates(moved)).toEqual(['a 2026-12-07', 'c 2026-12-14', 'b 2027-01-04', 'd 2027-01-11']);
  expect(calendarOf(moved).map(({ from }) => from)).toEqual(['2026-12-07', '2026-12-21', '2027-01-04']);
  expect(countRedated(PLAN, moved)).toBe(2);
  expect(countRedated({ ...PLAN, testDay: 'any' }, { ...moved, testDay: 'any' })).toBe(0);
  expect(withMove(PLAN, 'a', -1)).toBe('That week is already the first.');
});

it.each([
  ['friday', '2026-12-18'],
  ['next-monday', '2027-01-04'],
  ['any', undefined],
] as const)('opens the test before a holiday on %s', (testDay, day) => {
  expect(datedWeeks({ ...PLAN, testDay })[1]?.testFrom).toBe(day);
});

it('moves later weeks up, unless the removed week is over', () => {
  expect(dates(withoutWeek(PLAN, 'c', '2027-01-05')).slice(2)).toEqual(['d 2027-01-04']);
  expect(dates(withoutWeek(PLAN, 'a', '2027-01-05'))).toEqual(dates(PLAN).slice(1));
  expect(dates(withoutWeek(PLAN, 'b', '2027-01-05')).slice(1)).toEqual(dates(PLAN).slice(2));
});

it('refuses a date that is taken, and holidays that overlap', () => {
  expect(withWeeks(PLAN, weeksOf('e'), '2026-12-08')).toMatch(/^The plan is full until/);
  expect(withWeeks(PLAN, weeksOf('e'), '2072-01-18')).toMatch(/over a year/);
  expect(withHoliday(PLAN, { name: 'Trip', from: '2026-12-14', weeks: 2 })).toMatch(/overlaps “Christmas”/);
});

it('adds a week on the day asked for, or straight after its holiday, and moves no other', () => {
  const span = fc.integer({ min: 0, max: 70 });
  fc.assert(
    fc.property(span, span, (wait, until) => {
      const trip = { name: 'Trip', from: mondayOf(addDays('2027-01-04', until)), weeks: 2 };
      const plan = withHoliday(PLAN, trip) as Plan;
      const day = addDays(nextFreeMonday(plan), wait);
      const expected = holidayOn(plan, day) ? addDays(trip.from, 14) : mondayOf(day);
      expect(dates(withWeeks(plan, weeksOf('e'), day))).toEqual([...dates(plan), `e ${expected}`]);
    }),
    { seed: 1 },
  );
});
