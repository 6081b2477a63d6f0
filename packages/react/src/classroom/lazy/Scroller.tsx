import type { ReactElement, ReactNode } from 'react';

/** Holds a table that may be wider than the screen. It takes focus, so that the arrow keys scroll it. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <div className="le-class-scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
