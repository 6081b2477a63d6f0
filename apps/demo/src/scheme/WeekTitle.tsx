import type { ReactElement } from 'react';
import type { SchemeYear } from '@learn-em/core/scheme';
import { Unbroken } from '../teacher/Unbroken';
import type { Week } from './address';

/** A week's title, which is in its words' language. */
export function WeekTitle({ year, week }: { year: SchemeYear; week: Week }): ReactElement {
  return (
    <span lang={year.language} dir="ltr">
      <Unbroken text={week.title} />
    </span>
  );
}
