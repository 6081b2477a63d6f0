import { useLayoutEffect, useState, type ReactElement } from 'react';
import { restNow, watchRest } from './rest';
import { WaitingForRest } from './WaitingForRest';

export type Standing = {
  /** Gives the waiting state the part's own place on the page. */
  className?: string;
  /** What takes focus when the part comes late. */
  focus?: string;
};

/** Stands in, in a link's first script, for a component of its second. */
export function later(name: string, { className, focus }: Standing): (props: object) => ReactElement {
  return function Later(props) {
    const Part = restNow()?.parts[name];
    const [hasWaited, setWaited] = useState(false);
    useLayoutEffect(() => watchRest(() => setWaited(true)), []);
    useLayoutEffect(() => {
      const target = hasWaited && focus && document.querySelector<HTMLElement>(focus);
      // She may have gone on to the bar, or to the page round a frame.
      if (target && document.hasFocus() && document.activeElement?.contains(target))
        target.focus({ preventScroll: true });
    }, [hasWaited]);
    return Part ? <Part {...props} /> : <WaitingForRest className={className} />;
  };
}
