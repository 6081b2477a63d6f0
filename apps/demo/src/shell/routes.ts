import { useSyncExternalStore } from 'react';

export const TITLES = {
  flower: 'Flower game',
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

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The screen named after `#/`. Routes live in the fragment, so that any static host can serve them. */
export function useRoute(): Route {
  const name = useSyncExternalStore(subscribe, () => /^#\/(\w+)/.exec(location.hash)?.[1]);
  return (Object.keys(TITLES) as Route[]).find((route) => route === name) ?? 'flower';
}
