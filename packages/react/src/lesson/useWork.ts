import { useReducer, useState } from 'react';
import type { Lesson } from '@learn-em/core';
import {
  mergeWork,
  newWork,
  readWork,
  stepWork,
  type LessonMove,
  type SavedLesson,
} from '@learn-em/core/internal';
import { useBrowserLayoutEffect } from '../frame/browser';
import { now } from '../learners/today';
import { keepLesson, type KeptWork } from '../store/lesson-keeper';
import { storedLessons } from '../store/lessons';
import { browserStorage, type ProgressStorage } from '../store/storage';
import { watchStorage } from '../store/watch';

export type WorkOptions = {
  /** What `onWorkChange` last gave, to resume from. Work on another list is ignored. */
  defaultWork?: SavedLesson;
  /** Called with JSON to store after every move. */
  onWorkChange?: (work: SavedLesson) => void;
};

export type WorkInPlay = KeptWork & {
  /** The work as it is this instant, since a game may make several moves before the next render. */
  latest: () => SavedLesson;
  play: (move: LessonMove) => void;
};

/** One child's work on one lesson. Mount it afresh for another child or list. */
export function useWork(
  lesson: Lesson,
  storage: ProgressStorage | undefined,
  learnerId: string | undefined,
  { defaultWork, onWorkChange }: WorkOptions,
): WorkInPlay {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [keeper] = useState(() => {
    const [empty, given] = [newWork(lesson), readWork(defaultWork)];
    const start = given?.listId === empty.listId ? mergeWork(empty, given) : empty;
    return keepLesson({ storage, learnerId, empty, start, onChange: () => redraw() });
  });

  useBrowserLayoutEffect(() => keeper.storeIn(storage));
  const isInBrowser = storage === browserStorage;
  useBrowserLayoutEffect(() => {
    // This clears away her expired lessons.
    if (isInBrowser) storedLessons(learnerId);
    const catchUp = (): void => void keeper.update();
    catchUp();
    return watchStorage(catchUp);
  }, [keeper, learnerId, isInBrowser]);

  return {
    ...keeper.now(),
    latest: () => keeper.now().work,
    play(move) {
      const work = stepWork(keeper.now().work, move, now());
      void keeper.update(work);
      onWorkChange?.(work);
    },
  };
}
