/**
 * Why this browser may erase what is stored by itself. `frame`: WebKit keeps another site's frame only for a while.
 * `idle`: it erases a site after seven days of browsing with no visit. The set can grow.
 */
export type StorageRisk = 'frame' | 'idle';

let hasAsked = false;

/** Asks the browser not to clear storage. Firefox puts the question to the user, so it is asked once a page. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // It is missing on plain http, and refused in a sandbox. Work is stored either way.
  navigator.storage?.persist?.().catch(() => {});
}

export function storageRisk(): StorageRisk | undefined {
  // No feature shows these rules. Safari and every browser on iOS give 605, and Chromium is fixed at 537.
  if (!/AppleWebKit\/6/.test(navigator.userAgent)) return undefined;
  // A page cannot tell which other origins count as its own site, so it warns inside any of them.
  if (Array.from(location.ancestorOrigins ?? []).some((origin) => origin !== location.origin)) return 'frame';
  const isOnHomeScreen = (navigator as { standalone?: boolean }).standalone;
  return isOnHomeScreen ? undefined : 'idle';
}
