import { describe, expect, it } from 'vitest';
import { schemeCatalog } from '@learn-em/core/scheme';
import { pageAt, weekAddress, yearAddress } from './address';
import frozen from './fixtures/place-v1.json';
import { finishedCount, firstYear, nextWeek, readPlace, withFinished, withPlayed } from './place';

const year = schemeCatalog[0]!;
const week = (number: number) => year.weeks[number - 1]!;
const empty = readPlace(undefined);

describe('an address', () => {
  it('opens each year and each week', () => {
    for (const year of schemeCatalog) {
      expect(pageAt(yearAddress(year))).toEqual({ kind: 'year', year });
      for (const week of year.weeks)
        expect(pageAt(weekAddress(year, week))).toEqual({ kind: 'week', year, week });
    }
  });

  it.each([
    ['#/scheme', 'years'],
    ['#/scheme/', 'years'],
    ['#/scheme/England-Year-2/', 'year'],
    ['#/scheme/england-year-2/doubling', 'week'],
    ['#/scheme/england-year-2/doubling).', 'week'],
    ['#/scheme/england-year-2/doubling?from=chat', 'week'],
    ['#/scheme/england-year-2/england-year-2-doubling', 'week'],
    ['#/scheme/england-year-2/doub', 'unknown-week'],
    ['#/scheme/england-year-2/england-year-1-nk', 'unknown-week'],
    ['#/scheme/england-year-9/doubling', 'unknown-year'],
    ['#/scheme/%', 'unknown-year'],
  ])('%s is %s', (hash, kind) => expect(pageAt(hash).kind).toBe(kind));
});

it.each([
  ['en-US', 'us-grade-k'],
  ['en-GB', 'england-year-1'],
  ['uk', 'england-year-1'],
])('a new child whose browser is in %s is offered %s', (language, id) =>
  expect(firstYear(schemeCatalog, language)?.id).toBe(id),
);

describe('her place', () => {
  it('opens version 1', () => {
    const place = readPlace(frozen);
    expect(place).toEqual(frozen);
    expect([finishedCount(place, year), nextWeek(place, year)?.id]).toEqual([2, 'england-year-1-tch']);
  });

  it('keeps what it can of a damaged one', () => {
    const place = readPlace({ year: 7, reached: null, finished: [3, week(1).id] } as never);
    expect(place).toEqual({ reached: {}, finished: [week(1).id] });
  });

  it('starts at the first week, and stays on a week until it is finished', () => {
    expect(nextWeek(empty, year)).toBe(week(1));
    expect(nextWeek(withPlayed(empty, year, week(12)), year)).toBe(week(12));
    expect(nextWeek(withFinished(empty, year, week(12)), year)).toBe(week(13));
  });

  it('does not go back for a week that she plays again', () => {
    const place = withFinished(withFinished(empty, year, week(2)), year, week(12));
    expect(withFinished(withPlayed(place, year, week(2)), year, week(2))).toEqual(place);
  });

  it('leads to skipped weeks after the last, and nowhere when all are done', () => {
    expect(nextWeek(withFinished(empty, year, year.weeks.at(-1)!), year)).toBe(week(1));
    const all = year.weeks.reduce((place, one) => withFinished(place, year, one), empty);
    expect(nextWeek(all, year)).toBeUndefined();
  });
});
