export type LazyHandIn = typeof import('./lazy');

/** The embed's classic scripts cannot import, so their build puts embed's `folder/load-hand-in.ts` in this file's place. */
export function loadHandIn(): Promise<LazyHandIn> {
  return import('./lazy');
}
