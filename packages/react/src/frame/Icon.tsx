import type { ReactElement } from 'react';

/** A line drawing on a 24 by 24 grid, in the text's colour. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="le-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
