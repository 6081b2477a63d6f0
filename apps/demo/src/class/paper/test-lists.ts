import { listIdOf, type Lesson } from '@learn-em/core';
import { today } from '@learn-em/react';
import { shelvedLists } from '../../teacher/draft/shelf';
import { lessonsOf } from '../../teacher/lesson/lessons';
import { datedWeeks } from '../../teacher/plan/calendar';
import { formatDay } from '../../teacher/plan/days';
import { loadPlans } from '../../teacher/plan/store';
import { draftOfPlanned } from '../../teacher/plan/week';
import { dayOf } from '../dates';
import { listName, toldApart, type ClassWork } from '../names/list-groups';
import type { Paper } from '../school-class';

export type TestList = Pick<Paper, 'listId' | 'title' | 'language' | 'words' | 'testWords'> & {
  label: string;
  /** The teacher's label, if it is one of a lesson's several lists. */
  group?: string;
};

function ofLesson({ lesson, group }: { lesson: Lesson; group?: string }): TestList {
  const { title = '', language } = lesson.list;
  const words = lesson.list.words.map(({ word }) => word);
  const testWords = (lesson.testWords ?? []).map(({ word }) => word).filter((word) => !words.includes(word));
  const label = [title || `${words.slice(0, 3).join(', ')}…`, group].filter(Boolean).join(' · ');
  return { listId: listIdOf(lesson.list), title, language, words, testWords, label, group };
}

/** A hand-in holds only the words that its child reached, so a list is gathered from them all. Newest first. */
function handedInLists(work: ClassWork): TestList[] {
  const lists = new Map<string, TestList>();
  for (const { handIn } of [...work.entries].sort((a, b) => b.handIn.at - a.handIn.at)) {
    const { listId, title, language, results } = handIn;
    const held = lists.get(listId);
    const testWords = [...new Set([...(held?.testWords ?? []), ...(handIn.testWords ?? [])])];
    // The sort and the test shuffle their words, so the other steps give the list's order.
    const inOrder = results.filter(({ game }) => game !== 'sort' && game !== 'test');
    const met = new Set([...(held?.words ?? []), ...[...inOrder, ...results].map(({ word }) => word)]);
    const words = [...met].filter((word) => !testWords.includes(word));
    lists.set(listId, {
      listId,
      title,
      language,
      words,
      testWords,
      label:
        held?.label ?? `${listName(work, handIn)} (${words.slice(0, 2).join(', ')}…), ${dayOf(handIn.at)}`,
    });
  }
  return [...lists.values()];
}

/** This week first, then the weeks before it, and last those to come. */
function plannedLists(): TestList[] {
  const plan = loadPlans()?.plan;
  const weeks = plan ? datedWeeks(plan) : [];
  const begun = weeks.filter(({ monday }) => monday <= today());
  return [...begun.reverse(), ...weeks.slice(begun.length)].flatMap((week) =>
    lessonsOf(draftOfPlanned(week))
      .map(ofLesson)
      .map((list) => ({ ...list, label: `${formatDay(week.monday)}: ${list.label}` })),
  );
}

/** The lists that a paper test can be of, under their headings. Each is there once. */
export function testLists(work: ClassWork): { heading: string; lists: TestList[] }[] {
  const seen = new Set<string>();
  const isNew = ({ listId }: TestList): boolean => !seen.has(listId) && !!seen.add(listId);
  return [
    { heading: 'My plan', lists: plannedLists() },
    { heading: 'My lists', lists: shelvedLists().flatMap(({ draft }) => lessonsOf(draft).map(ofLesson)) },
    { heading: 'Handed in', lists: handedInLists(work) },
  ]
    .map(({ heading, lists }) => ({ heading, lists: toldApart(lists.filter(isNew)) }))
    .filter(({ lists }) => lists.length > 0);
}
