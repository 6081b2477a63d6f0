import { useEffect, type RefObject } from 'react';

/**
 * Calls `dismiss` when she turns to something outside `root`: by a tap, by Escape or by going back. Focus alone does
 * not count, since a game that arrives late takes it while she is typing.
 */
export function useDismissal(root: RefObject<HTMLElement | null>, dismiss: (() => void) | undefined): void {
  useEffect(() => {
    const element = root.current;
    if (!element || !dismiss) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const isOutside = (event: Event): boolean => !event.composedPath().includes(element);

    // A click, unlike a press, leaves her free to scroll the page.
    document.addEventListener('click', (event) => isOutside(event) && dismiss(), options);
    document.addEventListener(
      'keydown',
      (event) => event.key === 'Escape' && isOutside(event) && dismiss(),
      options,
    );
    window.addEventListener('popstate', dismiss, options);
    return () => listening.abort();
  }, [root, dismiss]);
}
