/** The build writes a hash of the folder's files in place of this text. */
export const RELEASE: string = 'RELEASE_OF_THIS_BUILD';

/** Makes a service worker answer from this release, and a browser's cache forget any other. */
export const OF_THIS_RELEASE = `?release=${RELEASE}`;

/** The query for one of the folder's scripts. With no service worker, its plain address can stay in a cache. */
export function releaseQuery(): string {
  try {
    return navigator.serviceWorker.controller ? OF_THIS_RELEASE : '';
  } catch {
    // Plain http has no service workers, and a sandboxed frame may not ask.
    return '';
  }
}
