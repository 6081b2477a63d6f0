import { useEffect, useState } from 'react';
import { datedWeeks, type DatedWeek } from './calendar';
import { linksOf, type LinkedWeek } from './links';
import type { Plan } from './plan';
import { driftOf, type Drift } from './tied-lists';
import { draftOfPlanned, titleOfWeek } from './week';

export type ShownWeek = LinkedWeek & { drift?: Drift; isReady: boolean };

const keyOf = ({ list, listId, testFrom }: DatedWeek): string => JSON.stringify([list, listId, testFrom]);

/** Gives each week its links. While they are being made again it is not ready, so that an old one is never copied. */
export function useWeeks(plan: Plan): (week: DatedWeek) => ShownWeek {
  const [made, setMade] = useState(new Map<string, Omit<ShownWeek, 'title' | 'isReady'>>());

  useEffect(() => {
    let isCurrent = true;
    const weeks = datedWeeks(plan).map(async (week) => ({
      ...week,
      ...(await linksOf({ ...draftOfPlanned(week), testFrom: week.testFrom })),
      drift: driftOf(week),
    }));
    void Promise.all(weeks).then((all) => isCurrent && setMade(new Map(all.map((week) => [week.id, week]))));
    return () => void (isCurrent = false);
  }, [plan]);

  return (week) => {
    const last = made.get(week.id);
    const { given = [], problem, drift } = last ?? {};
    return {
      ...week,
      title: titleOfWeek(week),
      given,
      problem,
      drift,
      isReady: !!last && keyOf(last) === keyOf(week),
    };
  };
}
