// Only the build runs this. It writes the result to generated/page-text.ts, for say.ts.
import { englishMessages } from '@learn-em/react';
import { EVERY_LOCALE } from '../generated/locales';

const NOT_LOADED = {
  code: 'game-not-loaded',
  message: 'The game could not be loaded. Check your connection, or ask whether a filter is blocking it.',
};

/** What play.html may have to say by itself, in each language. */
export const PAGE_TEXT = Object.fromEntries(
  Object.entries({ en: {}, ...EVERY_LOCALE }).map(([code, locale]) => {
    const messages = { ...englishMessages, ...locale };
    const text = {
      title: messages.activityTitle,
      language: messages.settingLanguage,
      notStarted: messages.pageNotStarted,
      notLoaded: messages.problem(NOT_LOADED),
      holdsWork: messages.pageHoldsWork,
    };
    return [code, text];
  }),
);
