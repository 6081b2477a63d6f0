import type { ReactElement } from 'react';

/** A line drawing on a 24 by 24 grid, in the text's colour. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg
      className="le-icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      strokeWidth={2.4}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path} />
    </svg>
  );
}
