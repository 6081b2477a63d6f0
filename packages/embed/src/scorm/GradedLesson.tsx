import { useReducer, useState, type ReactElement } from 'react';
import type { Lesson } from '@learn-em/core';
import { gradedStep, newWork, pathOf, resultsOf, type SavedLesson } from '@learn-em/core/internal';
import { AnyLesson, type AnyLessonProps } from '@learn-em/react/internal';
import { Notice } from '../player/Notice';
import { connect, noticeOf, settingsOwnerOf, type Launch } from './connect';
import type { ScormVersion } from './lms';
import { marksOf, resumeLesson, suspendLesson } from './suspended-lesson';

type LessonSession = { session?: Launch; defaultWork: SavedLesson; record: (work: SavedLesson) => void };

/** The portal gets the graded step's answers and score, and keeps the rest of the week in `suspend_data`. */
function connectLesson(version: ScormVersion, lesson: Lesson, onChange: () => void): LessonSession {
  const path = pathOf(lesson);
  const graded = gradedStep(path);
  let work = newWork(lesson);
  const session = connect(version, {
    listId: work.listId,
    words: graded?.words ?? [],
    isTest: true,
    onChange,
    format: {
      read(data) {
        work = resumeLesson(lesson, data);
        const results = graded ? resultsOf(work, graded.id) : [];
        return { marks: graded && results.length > 0 ? marksOf(graded, results) : [], step: {} };
      },
      write: () => suspendLesson(path, work),
    },
  });

  function record(latest: SavedLesson): void {
    const hasNewRound = latest.rounds.length > work.rounds.length;
    work = latest;
    if (graded) session?.record(resultsOf(work, graded.id));
    // An answer in the graded step has been committed with the place. Any other is committed here.
    if (hasNewRound && work.open !== graded?.id) session?.suspend();
  }
  return { session, defaultWork: work, record };
}

/** A lesson whose score goes to the learning management system around the page. With none, it says so. */
export function GradedLesson({
  version,
  ...props
}: AnyLessonProps & { version: ScormVersion }): ReactElement {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [{ session, defaultWork, record }] = useState(() =>
    connectLesson(version, props.lesson, () => redraw()),
  );
  const notice = noticeOf(session);
  return (
    <AnyLesson
      {...props}
      top={
        <>
          {props.top}
          <Notice says={notice} />
        </>
      }
      settingsOwner={settingsOwnerOf(session)}
      defaultWork={defaultWork}
      onWorkChange={record}
      hideHandIn={!notice}
    />
  );
}
