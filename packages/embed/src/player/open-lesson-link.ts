import { localesBeside } from '../folder/locales';
import { fetchRest, followWithRest } from '../later/rest';
import { followReleases } from './follow-releases';
import { handInUrlOfPage } from './hand-in-url';
import { openLesson } from './open-lesson';

/** Opens play.html with a lesson. The games follow its home. */
export function openLessonLink(css: string, restScript: string): void {
  followWithRest(restScript);
  let tries = 0;
  openLesson(location.hash, css, {
    views: async () => (await fetchRest(tries++ > 0)).views,
    locales: localesBeside(location.href),
    handInUrl: handInUrlOfPage(),
  });
  followReleases();
}
