import { useEffect, type RefObject } from 'react';

/** Calls `dismiss` when she turns to something outside `root`: by a tap, by focus, by Escape or by going back. */
export function useDismissal(root: RefObject<HTMLElement | null>, dismiss: (() => void) | undefined): void {
  useEffect(() => {
    const element = root.current;
    if (!element || !dismiss) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const isOutside = (event: Event): boolean => !event.composedPath().includes(element);

    function onFocus(event: FocusEvent): void {
      // A tap on bare paper inside gives focus to whatever can take it around the root.
      const isAround = (event.composedPath()[0] as Node).contains(element);
      if (isOutside(event) && !isAround) dismiss?.();
    }

    // A click, unlike a press, leaves her free to scroll the page.
    document.addEventListener('click', (event) => isOutside(event) && dismiss(), options);
    document.addEventListener(
      'keydown',
      (event) => event.key === 'Escape' && isOutside(event) && dismiss(),
      options,
    );
    document.addEventListener('focusin', onFocus, options);
    window.addEventListener('popstate', dismiss, options);
    return () => listening.abort();
  }, [root, dismiss]);
}
