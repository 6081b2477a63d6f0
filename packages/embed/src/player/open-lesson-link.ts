import { fetchLessonGames } from '../folder/lesson-games';
import { localesBeside } from '../folder/locales';
import { followReleases } from './follow-releases';
import { handInUrlOfPage } from './hand-in-url';
import { openLesson } from './open-lesson';
import { addStyles } from './styles';

/** Opens play.html with a lesson. The games follow its home. */
export function openLessonLink(css: string): void {
  openLesson(location.hash, css, {
    async views() {
      const games = await fetchLessonGames(location.href);
      addStyles(document, games.css);
      return games.views;
    },
    locales: localesBeside(location.href),
    handInUrl: handInUrlOfPage(),
  });
  followReleases();
}
