import type { ReactElement } from 'react';
import type { SchemeYear } from '@learn-em/core/scheme';
import { nameIn, useSiteText } from '../text/useSiteText';
import { weekAddress, weekNumber, YEARS_ADDRESS } from './address';
import { Meadow } from './Meadow';
import { NextWeek } from './NextWeek';
import { Arrow, WeekPicture } from './pictures';
import { finishedCount, nextWeek, type SchemePlace } from './place';
import { WeekTitle } from './WeekTitle';

/** A week's name is cut here to hold its title, since an `aria-label` cannot mark the title's language. */
const TITLE_PLACE = '§';

/** One year's weeks, as a garden in which each finished week is a flower. Any week can be opened. */
export function Weeks({ year, place }: { year: SchemeYear; place: SchemePlace }): ReactElement {
  const text = useSiteText();
  const next = nextWeek(place, year);
  const done = finishedCount(place, year);
  const soFar = done > 0 ? text.weeksDone(done, year.weeks.length) : text.weeksToDo;
  return (
    <>
      <nav className="scheme-way" aria-label={text.titles.scheme}>
        <a className="pill" href={YEARS_ADDRESS}>
          <Arrow to="back" />
          {text.allYears}
        </a>
      </nav>
      <Meadow
        title={nameIn(text.years, year)}
        says={next ? soFar : text.allWeeksDone}
        onward={next && <NextWeek year={year} week={next} says={<WeekTitle year={year} week={next} />} />}
        onwardSays={
          next && [
            text.playWeek(weekNumber(year, next)),
            { text: next.title, language: year.language },
            text.playWeekGuide,
          ]
        }
      >
        <ol className="beds">
          {year.weeks.map((week, index) => {
            const state = week === next ? 'next' : place.finished.includes(week.id) ? 'done' : 'todo';
            const nameOf = state === 'done' ? text.doneWeekName : text.weekName;
            const [before, after] = nameOf(index + 1, TITLE_PLACE).split(TITLE_PLACE);
            return (
              <li key={week.id}>
                <a
                  href={weekAddress(year, week)}
                  data-state={state}
                  aria-current={state === 'next' ? 'step' : undefined}
                >
                  <WeekPicture index={index} state={state} />
                  <span className="le-unseen">{before}</span>
                  <span className="bed-label">
                    <WeekTitle year={year} week={week} />
                  </span>
                  <span className="le-unseen">{after}</span>
                </a>
              </li>
            );
          })}
        </ol>
      </Meadow>
    </>
  );
}
