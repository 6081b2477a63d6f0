import { pageMessages } from '@learn-em/react/internal';
import { EVERY_LOCALE } from '../generated/locales';

/** What stands in a game's place until its script replaces it. It is read when no script has run, so it is in the HTML. */
export function notStarted(language = 'en'): { page: string; snippet: string } {
  const { pageNotStarted, pageSnippet } = { ...pageMessages, ...EVERY_LOCALE[language] };
  return { page: pageNotStarted, snippet: pageSnippet };
}
