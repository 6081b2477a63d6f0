import { localesBeside } from '../../folder/locales';
import { fetchRest, followWithRest } from '../../later/rest';
import { openLesson } from '../open-lesson';
import { shelf } from './between-scripts';
import { followReleases } from './follow-releases';
import { handInUrlOfPage } from './hand-in-url';

/** Draws the lesson that the page has read. The games follow its home. */
export function openLessonLink(restScript: string): void {
  const decoded = shelf().lesson;
  if (!decoded) return;
  followWithRest(restScript);
  let tries = 0;
  openLesson(decoded, {
    views: async () => (await fetchRest(tries++ > 0)).views,
    locales: localesBeside(location.href),
    handInUrl: handInUrlOfPage(),
  });
  followReleases();
}
