import type { ReactElement, ReactNode } from 'react';
import type { SchemeYear } from '@learn-em/core/scheme';
import { useSiteText } from '../text/useSiteText';
import { weekAddress, weekNumber, type Week } from './address';
import { Arrow } from './pictures';

type NextWeekProps = { year: SchemeYear; week: Week; says: ReactNode };

/** The one large button of a page, which opens the week to do now. */
export function NextWeek({ year, week, says }: NextWeekProps): ReactElement {
  const text = useSiteText();
  return (
    <a key={week.id} className="pill primary next-week" href={weekAddress(year, week)}>
      <span>
        <b>{text.playWeek(weekNumber(year, week))}</b> <small>{says}</small>
      </span>
      <Arrow to="on" />
    </a>
  );
}
