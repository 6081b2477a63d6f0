import { useLayoutEffect } from 'react';
import { activityMessages, languageAttributes, useMessages, useRoot } from '@learn-em/react/internal';

const DEFAULTS = [activityMessages];

/** Draws nothing. It gives the page round a player her colours, size and language, and a title. */
export function PageLook({ title }: { title?: string }): null {
  const { language, activityTitle } = useMessages<{ language?: string; activityTitle: string }>(
    DEFAULTS,
    undefined,
  );
  const root: Record<string, unknown> = useRoot({}, { className: '' });
  useLayoutEffect(() => {
    document.title = title || activityTitle;
    Object.assign(document.documentElement, languageAttributes(language));
    for (const [name, value] of Object.entries(root)) {
      if (!name.startsWith('data-')) continue;
      if (value) document.body.setAttribute(name, String(value));
      else document.body.removeAttribute(name);
    }
  });
  return null;
}
