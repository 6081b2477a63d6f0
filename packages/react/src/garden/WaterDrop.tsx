import type { ReactElement } from 'react';

/** Marks a word that is due. */
export function WaterDrop({ label }: { label: string }): ReactElement {
  return (
    <svg className="le-icon" viewBox="0 0 24 22" role="img" aria-label={label} data-part="due">
      <path d="M14 3q7 8 7 12a7 7 0 0 1-14 0q0-4 7-12z" fill="#2f8fdd" stroke="none" />
      <path d="M10.5 15q0 3 3 3.5" stroke="#fff" strokeWidth={1} />
    </svg>
  );
}
