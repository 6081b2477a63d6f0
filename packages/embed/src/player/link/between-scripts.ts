// A link's page has four scripts, so that each can run while the next is on its way. They route the link, read it, draw
// it, and do what can wait. They share no module, so each leaves what the next needs on `main`.
import type { DecodedActivity, DecodedLesson } from '@learn-em/core';
import { pageMain } from '../main';

/** What the page may have to say by itself. */
export type Saying = 'notStarted' | 'notLoaded' | 'holdsWork';

type Shelf = {
  /** The link, if it is for this page. */
  code?: string;
  activity?: DecodedActivity;
  lesson?: DecodedLesson;
  saying?: Saying;
};

const EVENT = 'learn-em:say';

export const shelf = (): HTMLElement & Shelf => pageMain();

export function askToSay(saying: Saying): void {
  shelf().saying = saying;
  dispatchEvent(new Event(EVENT));
}

/** Calls `onSaying` with what has been asked for already, and with whatever is asked for later. */
export function watchSayings(onSaying: (saying: Saying) => void): void {
  function tell(): void {
    const { saying } = shelf();
    if (saying) onSaying(saying);
  }
  addEventListener(EVENT, tell);
  tell();
}
