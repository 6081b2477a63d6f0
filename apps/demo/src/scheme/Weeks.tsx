import type { ReactElement } from 'react';
import type { SchemeYear } from '@learn-em/core/scheme';
import { weekAddress, YEARS_ADDRESS } from './address';
import { Meadow } from './Meadow';
import { NextWeek } from './NextWeek';
import { Arrow, WeekPicture } from './pictures';
import { finishedCount, nextWeek, type SchemePlace } from './place';

/** One year's weeks, as a garden in which each finished week is a flower. Any week can be opened. */
export function Weeks({ year, place }: { year: SchemeYear; place: SchemePlace }): ReactElement {
  const next = nextWeek(place, year);
  const done = finishedCount(place, year);
  const soFar = done > 0 ? `${done} of ${year.weeks.length} weeks done` : 'Each week grows a flower.';
  return (
    <>
      <nav className="scheme-way" aria-label="Lessons">
        <a className="pill" href={YEARS_ADDRESS}>
          <Arrow to="back" />
          All years
        </a>
      </nav>
      <Meadow
        title={year.title}
        says={next ? soFar : 'You have grown every flower. Well done!'}
        onward={next && <NextWeek year={year} week={next} says={next.title} />}
      >
        <ol className="beds">
          {year.weeks.map((week, index) => {
            const state = week === next ? 'next' : place.finished.includes(week.id) ? 'done' : 'todo';
            return (
              <li key={week.id}>
                <a
                  href={weekAddress(year, week)}
                  data-state={state}
                  aria-current={state === 'next' ? 'step' : undefined}
                  aria-label={`Week ${index + 1}: ${week.title}${state === 'done' ? ', done' : ''}`}
                >
                  <WeekPicture index={index} state={state} />
                  <span className="bed-label">{week.title}</span>
                </a>
              </li>
            );
          })}
        </ol>
      </Meadow>
    </>
  );
}
