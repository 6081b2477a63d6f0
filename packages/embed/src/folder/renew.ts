const EVENT = 'learn-em:other-release';

/** Says that the folder has answered with a script of another release. */
export function reportOtherRelease(release: string): void {
  dispatchEvent(new CustomEvent(EVENT, { detail: release }));
}

/**
 * When the folder turns out to hold another release, replaces the browser's cached copy of the page's first script.
 * `onRenewed` is called only if that script is now of the other release too, so an unfinished upload starts no loop.
 */
export function renewOnOtherRelease(scriptUrl: string, onRenewed?: () => void): void {
  async function renew(release: string): Promise<void> {
    const response = await fetch(scriptUrl, { cache: 'reload', mode: 'no-cors', credentials: 'include' });
    if ((await response.text()).includes(release)) onRenewed?.();
  }
  addEventListener(EVENT, (event) => void renew((event as CustomEvent<string>).detail).catch(() => {}));
}
