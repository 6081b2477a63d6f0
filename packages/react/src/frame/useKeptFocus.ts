import { useRef, type RefObject } from 'react';
import { useBrowserLayoutEffect } from './browser';
import { focusWithin, holdsFocus } from './focus';

/**
 * Keeps focus in a game whose controls come and go. When `step` changes, focus moves to `selector`, or to the
 * root, but only if the game had it: a game never takes focus from its host page.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>, step: unknown, selector?: string): void {
  const lastStep = useRef(step);
  // Read while rendering, because by the time of an effect the focused control may be gone.
  const hadFocus = holdsFocus(root.current);
  useBrowserLayoutEffect(() => {
    if (hadFocus && lastStep.current !== step) focusWithin(root.current, selector);
    lastStep.current = step;
  });
}
