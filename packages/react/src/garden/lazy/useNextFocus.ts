import { useEffect, useRef, type RefObject } from 'react';

/** For a button that goes when it is pressed: names what takes focus, and comes into view, after the next render. */
export function useNextFocus(page: RefObject<HTMLElement | null>): (selector: string) => void {
  const wanted = useRef('');
  useEffect(() => {
    if (wanted.current) page.current?.querySelector<HTMLElement>(wanted.current)?.focus();
    wanted.current = '';
  });
  return (selector) => void (wanted.current = selector);
}
