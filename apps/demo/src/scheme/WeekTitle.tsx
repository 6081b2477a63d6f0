import type { ReactElement } from 'react';
import type { SchemeYear } from '@learn-em/core/scheme';
import type { Week } from './address';

/** A week's title, which is in its words' language. An ending such as "-ing" stays with its hyphen. */
export function WeekTitle({ year, week }: { year: SchemeYear; week: Week }): ReactElement {
  return (
    <span lang={year.language} dir="ltr">
      {week.title.split(/(\S*-\S*)/).map((piece, at) =>
        piece.includes('-') ? (
          <span key={at} className="unbroken">
            {piece}
          </span>
        ) : (
          piece
        ),
      )}
    </span>
  );
}
