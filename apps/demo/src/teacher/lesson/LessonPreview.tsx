import type { Lesson } from '@learn-em/core';
import { LessonPlayer } from '@learn-em/react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { classPage } from '../share/reach';

type Props = { lesson: Lesson; onClose: () => void };

/** The lesson as a pupil gets it. The player is given no storage, so nothing reaches a child's week or garden. */
export function LessonPreview({ lesson, onClose }: Props): ReactElement {
  const back = useRef<HTMLButtonElement>(null);
  const [isTestDay, setIsTestDay] = useState(false);
  const shown = useMemo(() => (isTestDay ? { ...lesson, testFrom: undefined } : lesson), [lesson, isTestDay]);

  useEffect(() => {
    back.current?.focus({ preventScroll: true });
    back.current?.closest('.maker-lesson-preview')?.scrollIntoView();
  }, []);

  return (
    <div className="maker-lesson-preview">
      <div className="maker maker-row">
        <button ref={back} type="button" className="pill" onClick={onClose}>
          Back to the list
        </button>
        {lesson.testFrom && (
          <label className="maker-tick">
            <input
              type="checkbox"
              checked={isTestDay}
              onChange={({ target }) => setIsTestDay(target.checked)}
            />
            Pretend that it is the day of the test
          </label>
        )}
        <span>This is what pupils will see. Nothing here is saved.</span>
      </div>
      <LessonPlayer lesson={shown} handInUrl={classPage()} />
    </div>
  );
}
