import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { loadWeek, type Lesson, type SchemeYear } from '@learn-em/core/scheme';
import { browserStorage, LessonPlayer, type UseLearnersResult } from '@learn-em/react';
import { LoadFailed, Loading } from '../shell/Waiting';
import { useSiteText } from '../text/useSiteText';
import { weekAddress, weekNumber, yearAddress, type Week } from './address';
import { Arrow } from './pictures';
import { withFinished, withPlayed } from './place';
import type { KeptPlace } from './usePlace';

type WeekLessonProps = KeptPlace & {
  year: SchemeYear;
  week: Week;
  learners: UseLearnersResult;
  onLessonChange: (lesson: Lesson | undefined) => void;
};

/** One week's lesson, and the ways out of it. Mount it afresh for another week. */
export function WeekLesson({
  year,
  week,
  learners,
  place,
  change,
  onLessonChange,
}: WeekLessonProps): ReactElement {
  const text = useSiteText();
  const [lesson, setLesson] = useState<Lesson | 'failed'>();
  useEffect(() => void loadWeek(week.id).then(setLesson, () => setLesson('failed')), [week.id]);
  const shown = lesson === 'failed' ? undefined : lesson;
  useLayoutEffect(() => {
    onLessonChange(shown);
    return () => onLessonChange(undefined);
  }, [shown, onLessonChange]);
  const number = weekNumber(year, week);
  const following = year.weeks[number];
  const isDone = place.finished.includes(week.id);

  return (
    <>
      <nav className="scheme-way" aria-label={text.titles.scheme}>
        <a className={isDone && !following ? 'pill primary' : 'pill'} href={yearAddress(year)}>
          <Arrow to="back" />
          {text.allWeeks}
        </a>
        <span>{text.week(number)}</span>
        {following && (
          <a className={isDone ? 'pill primary' : 'pill'} href={weekAddress(year, following)}>
            {text.nextWeek}
            <Arrow to="on" />
          </a>
        )}
      </nav>
      <div className="scheme-lesson">
        {!lesson ? (
          <Loading />
        ) : lesson === 'failed' ? (
          <LoadFailed />
        ) : (
          <LessonPlayer
            lesson={lesson}
            storage={browserStorage}
            learners={learners}
            backButton
            autoFocus
            handInUrl={new URL('#/class/', location.href).href}
            onRoundEnd={() => change((before) => withPlayed(before, year, week))}
            onComplete={() => change((before) => withFinished(before, year, week))}
          />
        )}
      </div>
    </>
  );
}
