import type { Activity, Lesson } from '@learn-em/core';
import { homeOptions, isLesson, lessonTitle, pupilsTitle } from '@learn-em/core/internal';
import { untitled } from './page-text';

/** The language of the buttons and messages. */
export function languageOf(played: Activity | Lesson): string {
  const options = isLesson(played) ? homeOptions(played) : played.options;
  return played.settings?.interfaceLanguage ?? options?.interfaceLanguage ?? 'en';
}

/** What to call an activity or a lesson in a frame, a link or a gradebook. */
export function titleOf(played: Activity | Lesson): string {
  return (isLesson(played) ? lessonTitle(played) : pupilsTitle(played)) || untitled(languageOf(played));
}
