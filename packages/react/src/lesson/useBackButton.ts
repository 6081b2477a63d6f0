import { useEffect, useRef } from 'react';
import { useBrowserLayoutEffect } from '../frame/browser';

const MARK = 'learnEmAway';

/** The screen that this entry of the history stands for. The home's entry has none. */
const marked = (): unknown => (history.state as Record<string, unknown> | null)?.[MARK];

type Ways = {
  /** The screen that she is on, unless it is the home. */
  away: string | undefined;
  goHome: () => void;
  /** Gives false if that screen cannot be opened. */
  goTo: (screen: unknown) => boolean;
};

/** Makes the browser's Back lead to a lesson's home, and Forward to the screen that she left, with one entry in the history. */
export function useBackButton(isEnabled: boolean, ways: Ways): void {
  const latest = useRef(ways);
  useBrowserLayoutEffect(() => void (latest.current = ways));
  // Going back takes a moment, in which she may have opened the next step.
  const isGoingBack = useRef(false);

  useEffect(() => {
    if (!isEnabled) return;
    const address = location.href;
    function agree(): void {
      const { away } = latest.current;
      if (isGoingBack.current || away === marked()) return;
      if (away) return history[marked() ? 'replaceState' : 'pushState']({ [MARK]: away }, '');
      isGoingBack.current = true;
      history.back();
    }
    function onPop(): void {
      const { away, goHome, goTo } = latest.current;
      const isHers = !isGoingBack.current;
      isGoingBack.current = false;
      if (isHers && away && !marked()) return goHome();
      // An entry at another address belongs to another lesson.
      const isForward = isHers && !away && location.href === address;
      if (!(isForward && goTo(marked()))) agree();
    }
    agree();
    addEventListener('popstate', onPop);
    return () => removeEventListener('popstate', onPop);
  }, [isEnabled, ways.away]);
}
