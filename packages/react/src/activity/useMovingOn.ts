import { useEffect, type RefObject } from 'react';

/**
 * Calls `onMoveOn` when the game inside `root` leaves a finished word: at a press of its `next` control, or when
 * it is in play again, since some games also move on at a key. It may call when nothing has changed.
 */
export function useMovingOn(root: RefObject<HTMLElement | null>, onMoveOn: () => void): void {
  useEffect(() => {
    const element = root.current as HTMLElement;
    const onClick = ({ target }: Event): void => {
      if ((target as Element).closest('[data-part=next]')) onMoveOn();
    };
    const observer = new MutationObserver(() => {
      if (!element.querySelector('[data-status=won],[data-status=lost]')) onMoveOn();
    });
    observer.observe(element, { subtree: true, attributeFilter: ['data-status'] });
    element.addEventListener('click', onClick, true);
    return () => {
      observer.disconnect();
      element.removeEventListener('click', onClick, true);
    };
  }, [root, onMoveOn]);
}
