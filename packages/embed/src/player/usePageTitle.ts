import { useLayoutEffect } from 'react';
import { activityMessages, languageAttributes, type Locale } from '@learn-em/react/internal';

/** Names the page, and sets its language. */
export function usePageTitle(title: string, messages: Locale | undefined): void {
  useLayoutEffect(() => {
    document.title = title || (messages ?? activityMessages).activityTitle;
    Object.assign(document.documentElement, languageAttributes(messages?.language));
  }, [title, messages]);
}
