import { fromDocument, fromRow, present, toRow, type Row, type Text } from '../activity/document';
import { LESSON_KIND } from '../activity/unseal';
import type { Lesson } from './lesson';

/**
 * Version 1 of the stored lesson. It begins as an activity's document does, so that a player from before lessons
 * reads as far as the kind, takes it for a game that it lacks, and says "newer version". A new field goes last.
 */
export type LessonDocument = [
  language: string,
  title: Text,
  settings: object | 0,
  rows: Row[],
  rule: Text,
  formUrl: Text,
  steps: [game: string, options?: object][],
  testRows: Row[] | 0,
  testFrom: Text,
];

export function toLessonDocument(lesson: Lesson): LessonDocument {
  const { list, steps, testWords, testFrom, formUrl, settings } = lesson;
  return [
    list.language,
    list.title ?? 0,
    settings ?? 0,
    list.words.map(toRow),
    list.rule ?? 0,
    formUrl ?? 0,
    steps.map(({ game, options }) => (options ? [game, options] : [game])),
    testWords?.map(toRow) ?? 0,
    testFrom ?? 0,
  ];
}

/** Trusts nothing: it may throw, and its result must still go through `checkLesson`. */
export function fromLessonDocument(document: LessonDocument): Lesson {
  const [language, title, settings, rows, rule, form, steps, testRows, testFrom] = document;
  const { list, formUrl } = fromDocument(LESSON_KIND, [language, title, 0, rows, rule, form]);
  return {
    list,
    steps: steps.map(([game, options]) => ({ game, options })),
    testWords: testRows ? testRows.map(fromRow) : undefined,
    testFrom: present(testFrom),
    formUrl,
    settings: settings || undefined,
  } as Lesson;
}
