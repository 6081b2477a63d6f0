import type { ReactElement } from 'react';
import { schemeCatalog } from '@learn-em/core/scheme';
import { nameIn, useSiteText } from '../text/useSiteText';
import { weekNumber, yearAddress } from './address';
import { Meadow } from './Meadow';
import { NextWeek } from './NextWeek';
import { YearPicture } from './pictures';
import { finishedCount, firstYear, nextWeek } from './place';
import type { KeptPlace } from './usePlace';

/** Each country's years are a bed of their own. */
const LANGUAGES = [...new Set(schemeCatalog.map(({ language }) => language))];

export function Years({ place, change }: KeptPlace): ReactElement {
  const text = useSiteText();
  const own = schemeCatalog.find(({ id }) => id === place.year);
  // A child who cannot read the years' names still has one large button to press.
  const offered = own ?? firstYear(schemeCatalog, navigator.language);
  const next = offered && nextWeek(place, offered);
  return (
    <Meadow
      title={text.titles.scheme}
      says={own && next ? text.carryOn : text.whichYear}
      onward={next && <NextWeek year={offered} week={next} says={nameIn(text.years, offered)} />}
      onwardSays={
        next && [text.playWeek(weekNumber(offered, next)), nameIn(text.years, offered), text.playWeekGuide]
      }
    >
      {LANGUAGES.map((language) => (
        <ul key={language} className="beds">
          {schemeCatalog
            .filter((year) => year.language === language)
            .map((year, index) => {
              const done = finishedCount(place, year);
              return (
                <li key={year.id}>
                  <a
                    href={yearAddress(year)}
                    aria-current={year === own || undefined}
                    onClick={() => change((before) => ({ ...before, year: year.id }))}
                  >
                    <YearPicture index={index} mark={year.id.replace(/.*-/, '').toUpperCase()} />
                    <span className="bed-label">
                      {nameIn(text.years, year)}{' '}
                      {done > 0 && <small key={done}>{text.yearDone(done, year.weeks.length)}</small>}
                    </span>
                  </a>
                </li>
              );
            })}
        </ul>
      ))}
    </Meadow>
  );
}
