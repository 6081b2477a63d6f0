/** Long enough for the first game's font and sentences to have the network to themselves. */
const DELAY_MS = 2000;

/** Stores the site for use with no network. Without service workers, as on plain http, it simply needs one. */
export function keepOffline(): void {
  async function register(): Promise<void> {
    await navigator.serviceWorker.register('service-worker.js');
  }
  setTimeout(() => register().catch(() => {}), DELAY_MS);
}

/** Has her language, by its code, or `teachers` stored too. What nobody here uses is left on the server. */
export function keepExtraOffline(extra: string): void {
  async function ask(): Promise<void> {
    (await navigator.serviceWorker.ready).active?.postMessage({ extra });
  }
  ask().catch(() => {});
}
