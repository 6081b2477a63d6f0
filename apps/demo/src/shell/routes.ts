import { useSyncExternalStore } from 'react';
import { english, type SiteText } from '../text/english';

export const ADULTS_TITLES = {
  progress: 'Progress',
  plan: 'Plan',
  class: 'Class',
  teachers: 'List maker',
  guide: 'Guide',
};

export type AdultsRoute = keyof typeof ADULTS_TITLES;
export type ChildrensRoute = keyof SiteText['titles'];
export type Route = AdultsRoute | ChildrensRoute;

const ROUTES = Object.keys({ ...english.titles, ...ADULTS_TITLES }) as Route[];

/** The games that are played on the words that she has chosen. */
const WORD_GAMES = ['flower', 'tiles', 'practice', 'snake', 'frog'] as const;

export type WordGame = (typeof WORD_GAMES)[number];

export function isForAdults(route: Route): route is AdultsRoute {
  return route in ADULTS_TITLES;
}

export function isWordGame(route: Route): route is WordGame {
  return WORD_GAMES.some((game) => game === route);
}

export function setTitle(title: string): void {
  document.title = `${title} · Learn 'Em`;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The whole fragment, for a screen that has pages of its own. */
export function useHash(): string {
  return useSyncExternalStore(subscribe, () => location.hash);
}

/** The screen named after `#/`. Routes live in the fragment, so that any static host can serve them. */
export function useRoute(): Route {
  const name = useSyncExternalStore(subscribe, () => /^#\/(\w+)/.exec(location.hash)?.[1]);
  return ROUTES.find((route) => route === name) ?? 'flower';
}
