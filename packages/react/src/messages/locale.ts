import { useEffect, useState } from 'react';
import type { InterfaceLanguage } from '@learn-em/core/internal';
import type { GradebookMessages } from '../activity/gradebook-messages';
import type { OwnGardenMessages } from '../garden/messages';
import type { LearnerMessages } from '../learners/messages';
import type { OwnLessonMessages } from '../lesson/messages';
import type { ActivityMessages } from './activity-messages';

/** The text of every component. A key from a later release is optional, so a whole translation keeps compiling. */
export type Messages = ActivityMessages &
  GradebookMessages &
  Partial<OwnGardenMessages> &
  LearnerMessages &
  OwnLessonMessages;

/** One built-in language. Keys that a host may leave out are required here. */
export type Locale = Required<Messages>;

/** Each language, or the way to fetch it. English needs no row: it is every component's default. */
export type Locales = Partial<Record<InterfaceLanguage, Locale | (() => Promise<Locale>)>>;

/** A language's text. It is `undefined`, and so play is in English, until it arrives or if it never does. */
export function useLocale(language: InterfaceLanguage | undefined, locales: Locales): Locale | undefined {
  const row = language && locales[language];
  const [fetched, setFetched] = useState<{ row: unknown; locale: Locale }>();
  useEffect(() => {
    if (typeof row !== 'function') return;
    let isWanted = true;
    row().then(
      (locale) => isWanted && setFetched({ row, locale }),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [row]);
  return typeof row === 'function' ? (fetched?.row === row ? fetched.locale : undefined) : row;
}
