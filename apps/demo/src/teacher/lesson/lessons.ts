import type { Lesson } from '@learn-em/core';
import { settingsForLink } from '../defaults/defaults';
import { draftOf, pupilsListOf, rowOf, unseenWordsOf, type Draft } from '../draft/draft';
import { optionsFromLink } from '../game/settings';
import { draftForGroup, labelsOf } from '../groups/groups';
import { isTestStep, stepsForPupils } from './steps';

/** `group` is the teacher's own label. It is no part of the lesson, and must never be shown to a child. */
export type GroupLesson = { group?: string; lesson: Lesson };

type Given = { testFrom?: string; formUrl?: string };

/** A lesson for each group that has words, or one for the whole class. */
export function lessonsOf(draft: Draft, { testFrom = draft.testFrom, formUrl }: Given = {}): GroupLesson[] {
  return (draft.groups ? labelsOf(draft) : [undefined]).flatMap((group) => {
    const own = draftForGroup(draft, group);
    const list = pupilsListOf(own);
    if (list.words.length === 0) return [];
    const steps = stepsForPupils(draft, list);
    const hasTest = steps.some(isTestStep);
    const testWords = hasTest ? [...unseenWordsOf(own, list)] : [];
    const lesson: Lesson = {
      list,
      steps,
      ...(testWords.length > 0 && { testWords }),
      ...(hasTest && testFrom && { testFrom }),
      ...(formUrl && { formUrl }),
      ...settingsForLink(draft.settings),
    };
    return [{ group, lesson }];
  });
}

/** A lesson's link as a list to edit. Its form is left behind, since that may be another teacher's. */
export function draftOfLesson({ list, steps, testWords, testFrom, settings }: Lesson): Draft {
  return {
    ...draftOf({ list }),
    steps: steps.map(({ game, options }) => ({ game, options: optionsFromLink(game, options) })),
    testRows: testWords?.map(rowOf),
    testFrom,
    settings,
  };
}
