import type { ReactElement } from 'react';
import { schemeCatalog } from '@learn-em/core/scheme';
import { yearAddress } from './address';
import { Meadow } from './Meadow';
import { NextWeek } from './NextWeek';
import { YearPicture } from './pictures';
import { finishedCount, nextWeek } from './place';
import type { KeptPlace } from './usePlace';

/** Each country's years are a bed of their own. */
const LANGUAGES = [...new Set(schemeCatalog.map(({ language }) => language))];

export function Years({ place, change }: KeptPlace): ReactElement {
  const own = schemeCatalog.find(({ id }) => id === place.year);
  const next = own && nextWeek(place, own);
  return (
    <Meadow
      title="Lessons"
      says={next ? 'Carry on, or pick another year.' : 'Which year are you in?'}
      onward={next && <NextWeek year={own} week={next} says={own.title} />}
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
                      {year.title}{' '}
                      {done > 0 && <small key={done}>{`${done} of ${year.weeks.length} done`}</small>}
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
