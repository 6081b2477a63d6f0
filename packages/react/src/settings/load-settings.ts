export type LazySettings = typeof import('./lazy');

/** The embed's classic scripts cannot import, so their build puts a loader of their own in this file's place. */
export function loadSettings(): Promise<LazySettings> {
  return import('./lazy');
}
