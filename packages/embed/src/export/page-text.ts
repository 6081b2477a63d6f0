import { PAGE_TEXT, SNIPPET_TEXT } from '../generated/page-text';

type Language = keyof typeof PAGE_TEXT;

const known = (language: string): Language =>
  Object.keys(PAGE_TEXT).includes(language) ? (language as Language) : 'en';

/** What stands in a game's place until its script replaces it. It is read when no script has run, so it is in the HTML. */
export function notStarted(language = 'en'): { page: string; snippet: string } {
  return { page: PAGE_TEXT[known(language)].notStarted, snippet: SNIPPET_TEXT[known(language)] };
}

/** The title of a list that has none. */
export function untitled(language: string): string {
  return PAGE_TEXT[known(language)].title;
}
