import { useEffect, type ReactElement } from 'react';
import type { UseLearnersResult } from '@learn-em/react';
import { TITLES, useHash } from '../shell/routes';
import { pageAt, yearAddress, YEARS_ADDRESS } from './address';
import { Meadow } from './Meadow';
import { usePlace } from './usePlace';
import { WeekLesson } from './WeekLesson';
import { Weeks } from './Weeks';
import { Years } from './Years';
import './scheme.css';

/** The ready-made years, one year's weeks, or one week's lesson, as the address says. */
export function SchemeScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const page = pageAt(useHash());
  const kept = usePlace(learners);
  const title =
    page.kind === 'week' ? page.week.title : page.kind === 'year' ? page.year.title : TITLES.scheme;

  useEffect(() => {
    document.title = `${title} · Learn 'Em`;
    // The link that she pressed may have been far down the last page.
    scrollTo(0, 0);
  }, [title]);

  function content(): ReactElement {
    switch (page.kind) {
      case 'years':
        return <Years {...kept} />;
      case 'year':
        return <Weeks key={page.year.id} year={page.year} place={kept.place} />;
      case 'week':
        return <WeekLesson key={page.week.id} {...page} {...kept} learners={learners} />;
      case 'unknown-year':
        return <NotFound what="year" href={YEARS_ADDRESS} label="Choose a year" />;
      case 'unknown-week':
        return <NotFound what="week" href={yearAddress(page.year)} label={`See ${page.year.title}`} />;
    }
  }

  return (
    <div className="scheme">
      {content()}
      {!kept.isKept && (
        <p className="note" role="status">
          Your year and your ticks are not being kept on this device.
        </p>
      )}
    </div>
  );
}

function NotFound({ what, href, label }: { what: string; href: string; label: string }): ReactElement {
  return (
    <Meadow
      title={`We cannot find that ${what}`}
      says="The link may have been cut short."
      onward={
        <a className="pill primary" href={href}>
          {label}
        </a>
      }
    />
  );
}
