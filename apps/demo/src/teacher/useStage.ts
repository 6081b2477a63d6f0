import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

const STEP = 'list-maker-stage';

export type StageControls<Show> = { show: Show | undefined; open: (show: Show) => void; close: () => void };

/** What fills the page in place of the list maker. It is a step in the history, so the browser's Back closes it. */
export function useStage<Show>(fallbackFocus: () => HTMLElement | null): StageControls<Show> {
  const [show, setShow] = useState<Show>();
  const opener = useRef<Element | null>(null);
  const isLeaving = useRef(false);

  function hide(): void {
    flushSync(() => setShow(undefined));
    // Safari does not focus a button that is clicked.
    (opener.current instanceof HTMLButtonElement ? opener.current : fallbackFocus())?.focus();
  }

  useEffect(() => {
    if (!show) return;
    addEventListener('popstate', hide);
    return () => removeEventListener('popstate', hide);
  });

  function open(next: Show): void {
    opener.current = document.activeElement;
    isLeaving.current = false;
    // After a reload or Forward, the step is already there.
    if (history.state !== STEP) history.pushState(STEP, '');
    setShow(next);
  }

  function close(): void {
    // Going back takes a moment, and a second press in it would leave the list maker.
    if (isLeaving.current) return;
    isLeaving.current = true;
    if (history.state === STEP) history.back();
    else hide();
  }

  return { show, open, close };
}
