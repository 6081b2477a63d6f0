import { LearnEmError, type Lesson } from '@learn-em/core';
import { toCsv } from '@learn-em/core/classroom';
import { playerLink } from '@learn-em/embed/export';
import { pupilsLanguageOf, type PupilsLanguage } from '../defaults/in-force';
import { activityOf, type Draft } from '../draft/draft';
import { draftForGroup } from '../groups/groups';
import { lessonsOf, type GroupLesson } from '../lesson/lessons';
import { savedFormUrl, savedPlayerUrl } from '../share/settings';
import type { DatedWeek } from './calendar';
import { formatDay } from './days';

/** One group's lesson as it is given out. */
export type Given = GroupLesson & { link: string; language: PupilsLanguage };

/** `given` is empty if there is a `problem`. */
export type WeekLinks = { given: Given[]; problem?: string };

/** Each group's link, made as the lesson maker makes it. A list that is given as one game links to that game. */
export async function linksOf(draft: Draft): Promise<WeekLinks> {
  const formUrl = savedFormUrl();
  async function linked({ group, lesson }: GroupLesson): Promise<Given> {
    const played = draft.isLesson ? lesson : { ...activityOf(draftForGroup(draft, group)), formUrl };
    return {
      group,
      lesson,
      language: pupilsLanguageOf(draft),
      link: await playerLink(played, savedPlayerUrl()),
    };
  }
  try {
    const lessons = lessonsOf(draft.isLesson ? draft : { ...draft, testFrom: undefined }, { formUrl });
    return { given: await Promise.all(lessons.map(linked)) };
  } catch (error) {
    return { given: [], problem: problemOf(error) };
  }
}

export function problemOf(error: unknown): string {
  return error instanceof LearnEmError
    ? error.message
    : 'Part of this page could not be loaded. Check the connection, then reload. Your plan is safe.';
}

export type LinkedWeek = DatedWeek & WeekLinks & { title: string };

export function linksAsText(weeks: readonly LinkedWeek[]): string {
  const linesOf = ({ monday, title, given, problem }: LinkedWeek): string[] => [
    `${formatDay(monday, 'year')}: ${title}`,
    ...(problem ? [problem] : given.map(({ group, link }) => (group ? `${group}: ${link}` : link))),
  ];
  return weeks.map((week) => linesOf(week).join('\n')).join('\n\n');
}

/** Days are written year first, which a spreadsheet reads alike in every country. */
export function linksAsCsv(weeks: readonly LinkedWeek[]): string {
  return toCsv([
    ['Week beginning', 'Test opens', 'Title', 'Group', 'Words', 'Link'],
    ...weeks.flatMap(({ monday, title, given, problem }) =>
      problem
        ? [[monday, '', title, '', problem, '']]
        : given.map(({ group = '', lesson, link }) => [
            monday,
            lesson.testFrom ?? '',
            title,
            group,
            wordsOf(lesson),
            link,
          ]),
    ),
  ]);
}

export function wordsOf({ list }: Lesson): string {
  return list.words.map(({ word }) => word).join(', ');
}
