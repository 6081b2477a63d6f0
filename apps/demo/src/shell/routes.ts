import { useSyncExternalStore } from 'react';

export const TITLES = {
  flower: 'Flower game',
  scheme: 'Lessons',
  practice: 'Practice',
  snake: 'Snake',
  frog: 'Frog Crossing',
  animals: 'Animal Edition',
  garden: 'My garden',
  review: 'Practise my garden',
  words: 'Words',
  progress: 'Progress',
  plan: 'Plan',
  class: 'Class',
  teachers: 'List maker',
};

export type Route = keyof typeof TITLES;

const ADULTS_PAGES: readonly string[] = ['teachers', 'plan', 'class', 'progress'];

export function isForAdults(route: Route): boolean {
  return ADULTS_PAGES.includes(route);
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
  return (Object.keys(TITLES) as Route[]).find((route) => route === name) ?? 'flower';
}
