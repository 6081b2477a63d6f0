import type { Activity, Lesson } from '@learn-em/core';
import { homeOptions, isLesson, pupilsTitle } from '@learn-em/core/internal';
import { activityMessages } from '@learn-em/react/internal';
import { EVERY_LOCALE } from '../generated/locales';

/** The language of the buttons and messages. */
export function languageOf(played: Activity | Lesson): string {
  return (isLesson(played) ? homeOptions(played) : played.options)?.interfaceLanguage ?? 'en';
}

/** What to call an activity or a lesson in a frame, a link or a gradebook. */
export function titleOf(played: Activity | Lesson): string {
  const messages = EVERY_LOCALE[languageOf(played)] ?? activityMessages;
  return (isLesson(played) ? played.list.title?.trim() : pupilsTitle(played)) || messages.activityTitle;
}
