import type { ActivityMessages } from '@learn-em/react';
import type { PageMessages } from './messages';
import type { mountLearners } from './mount-learners';

/** What only some pupils need, or need only after the game is playable. */
export type Extras = {
  spanish: ActivityMessages & PageMessages;
  learners: typeof mountLearners;
};

type Page = { learnEmExtras?: Partial<Extras> };

/** Called by `play-NAME.js`. These are classic scripts, since a sandboxed frame loads no module without CORS. */
export function offerExtra<Name extends keyof Extras>(name: Name, extra: Extras[Name]): void {
  ((window as Page).learnEmExtras ??= {})[name] = extra;
}

/** Fetches an extra unless the page holds it already. If it cannot be had, the game goes on without it. */
export function loadExtra<Name extends keyof Extras>(name: Name): Promise<Extras[Name] | undefined> {
  return new Promise((resolve) => {
    const offered = (): Extras[Name] | undefined => (window as Page).learnEmExtras?.[name];
    if (offered()) return resolve(offered());
    const script = document.createElement('script');
    script.src = `play-${name}.js`;
    script.onload = script.onerror = () => resolve(offered());
    document.head.append(script);
  });
}
