import type { Activity } from '@learn-em/core';
import { activityMessages } from '@learn-em/react/internal';
import { EVERY_LOCALE } from '../generated/locales';

/** What to call an activity in a frame, a link or a gradebook. */
export function titleOf({ list, options }: Activity): string {
  const messages = EVERY_LOCALE[options?.interfaceLanguage ?? 'en'] ?? activityMessages;
  return list.title?.trim() || messages.activityTitle;
}
