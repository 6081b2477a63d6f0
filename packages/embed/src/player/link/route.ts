import { HAND_IN_KIND, LESSON_KIND, tidyCode } from '@learn-em/core/internal';
import { releaseQuery } from '../../folder/release';
import { GAME_NAMES } from '../../generated/names';
import { dressPage } from '../dress-page';
import { pageMain } from '../main';
import { askToSay, shelf } from './between-scripts';
import { ACTIVITY_PAGE, GAME_IN_PAGE, LESSON_PAGE, viewScript } from './pages';

function preload(script: string): void {
  const link = { rel: 'preload', as: 'script', href: script + releaseQuery() };
  document.head.append(Object.assign(document.createElement('link'), link));
}

/** Sends a link that is not for `page` on to its own, and asks at once for any game that the page lacks. */
export function route(page: string): void {
  // A second link, opened in the same tab, changes only the fragment.
  addEventListener('hashchange', () => location.reload());
  // A page that was cut off, or whose game did not come, tries again when it can.
  addEventListener('online', () => document.querySelector('.not-started, .said') && location.reload());
  const code = tidyCode(location.hash);
  const [, kind = ''] = code.split('-', 2);
  if (kind === HAND_IN_KIND) {
    const { classPage } = pageMain().dataset;
    return classPage ? location.replace(classPage + code) : askToSay('holdsWork');
  }
  const isGame = GAME_NAMES.includes(kind);
  // Either page can explain a link that names nothing that we know.
  const home = isGame ? ACTIVITY_PAGE : kind === LESSON_KIND ? LESSON_PAGE : page;
  if (home !== page) return location.replace(home + location.search + location.hash);
  if (isGame && kind !== GAME_IN_PAGE) preload(viewScript(kind));
  dressPage();
  shelf().code = location.hash;
}
