// Only the build runs this. It writes the result to generated/page-text.ts, so that say.ts and the export entry
// can have a few sentences without every message of every language.
import { englishMessages } from '@learn-em/react';
import { EVERY_LOCALE } from '../generated/locales';

const NOT_LOADED = {
  code: 'game-not-loaded',
  message: 'The game could not be loaded. Check your connection, or ask whether a filter is blocking it.',
};

const LANGUAGES = Object.entries({ en: {}, ...EVERY_LOCALE }).map(
  ([code, locale]) => [code, { ...englishMessages, ...locale }] as const,
);

export const SNIPPET_TEXT = Object.fromEntries(
  LANGUAGES.map(([code, { pageSnippet }]) => [code, pageSnippet]),
);

/** Each character that a language's text uses, which says what fonts it needs. */
export const CHARACTERS = Object.fromEntries(
  Object.entries(EVERY_LOCALE).map(([code, locale]) => [code, [...new Set(JSON.stringify(locale))].join('')]),
);

/** What a link's page may have to say by itself, in each language. */
export const PAGE_TEXT = Object.fromEntries(
  LANGUAGES.map(([code, messages]) => {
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
