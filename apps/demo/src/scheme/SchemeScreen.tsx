import { useEffect, type ReactElement } from 'react';
import type { Lesson } from '@learn-em/core';
import type { UseLearnersResult } from '@learn-em/react';
import { Note } from '../shell/Note';
import { setTitle, useHash } from '../shell/routes';
import { nameIn, useSiteText } from '../text/useSiteText';
import { pageAt, yearAddress, YEARS_ADDRESS } from './address';
import { Meadow } from './Meadow';
import { Arrow } from './pictures';
import { usePlace } from './usePlace';
import { WeekLesson } from './WeekLesson';
import { Weeks } from './Weeks';
import { Years } from './Years';
import './scheme.css';

type SchemeScreenProps = {
  learners: UseLearnersResult;
  /** Told when a lesson comes and goes, since it has a pupil's bar and settings of its own. */
  onLessonChange: (lesson: Lesson | undefined) => void;
};

/** The ready-made years, one year's weeks, or one week's lesson, as the address says. */
export function SchemeScreen({ learners, onLessonChange }: SchemeScreenProps): ReactElement {
  const text = useSiteText();
  const hash = useHash();
  const page = pageAt(hash);
  const kept = usePlace(learners);
  const title =
    page.kind === 'week'
      ? page.week.title
      : page.kind === 'year'
        ? nameIn(text.years, page.year)
        : text.titles.scheme;

  // A change of language makes the site set its own title again, even where this one is the same.
  useEffect(() => setTitle(title), [title, text]);
  // The link that she pressed may have been far down the last page.
  useEffect(() => void scrollTo(0, 0), [hash]);

  function content(): ReactElement {
    switch (page.kind) {
      case 'years':
        return <Years {...kept} />;
      case 'year':
        return <Weeks key={page.year.id} year={page.year} place={kept.place} />;
      case 'week':
        return <WeekLesson key={page.week.id} {...page} {...kept} {...{ learners, onLessonChange }} />;
      case 'unknown-year':
        return <NotFound title={text.unknownYear} href={YEARS_ADDRESS} label={text.chooseYear} />;
      case 'unknown-week':
        return (
          <NotFound
            title={text.unknownWeek}
            href={yearAddress(page.year)}
            label={text.seeYear(nameIn(text.years, page.year))}
          />
        );
    }
  }

  return (
    <div className="scheme">
      {content()}
      {!kept.isKept && <Note says="placeNotKept" />}
    </div>
  );
}

function NotFound({ title, href, label }: { title: string; href: string; label: string }): ReactElement {
  return (
    <Meadow
      title={title}
      says={useSiteText().linkCutShort}
      onwardSays={[label]}
      onward={
        <a className="pill primary" href={href}>
          {label}
          <Arrow to="on" />
        </a>
      }
    />
  );
}
