import type { ReactElement } from 'react';
import type { SchemeYear } from '@learn-em/core/scheme';
import { weekAddress, type Week } from './address';
import { Arrow } from './pictures';

type NextWeekProps = { year: SchemeYear; week: Week; says: string };

/** The one large button of a page, which opens the week to do now. */
export function NextWeek({ year, week, says }: NextWeekProps): ReactElement {
  return (
    <a key={week.id} className="pill primary next-week" href={weekAddress(year, week)}>
      <span>
        <b>{`Play week ${year.weeks.indexOf(week) + 1}`}</b> <small>{says}</small>
      </span>
      <Arrow to="on" />
    </a>
  );
}
