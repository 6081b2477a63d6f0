import { useEffect, useRef } from 'react';
import { useBrowserLayoutEffect } from '../frame/browser';

const MARK = 'learnEmAway';

const isMarked = (): boolean => !!(history.state as Record<string, unknown> | null)?.[MARK];

/** Makes the browser's Back lead to a lesson's home from anywhere else in it, with one entry in the history. */
export function useBackButton(isEnabled: boolean, isAway: boolean, goHome: () => void): void {
  const latest = useRef({ isAway, goHome });
  useBrowserLayoutEffect(() => void (latest.current = { isAway, goHome }));
  // Going back takes a moment, in which she may have opened the next step.
  const isGoingBack = useRef(false);

  useEffect(() => {
    if (!isEnabled) return;
    function agree(): void {
      if (isGoingBack.current || latest.current.isAway === isMarked()) return;
      if (latest.current.isAway) return history.pushState({ [MARK]: true }, '');
      isGoingBack.current = true;
      history.back();
    }
    function onPop(): void {
      const wasOurs = isGoingBack.current;
      isGoingBack.current = false;
      if (!wasOurs && latest.current.isAway && !isMarked()) latest.current.goHome();
      else agree();
    }
    agree();
    addEventListener('popstate', onPop);
    return () => removeEventListener('popstate', onPop);
  }, [isEnabled, isAway]);
}
