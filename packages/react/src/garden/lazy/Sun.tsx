import type { ReactElement } from 'react';

const RAYS =
  'M12 1v2M12 21v2M1 12h2M21 12h2M4.2 4.2l1.4 1.4M18.4 18.4l1.4 1.4M4.2 19.8l1.4-1.4M18.4 5.6l1.4-1.4';

/** A sun that she has won, or the empty ring of one still to come. */
export function Sun({ isToCome }: { isToCome?: boolean }): ReactElement {
  return (
    <svg
      className="le-sun"
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill="none"
      strokeLinecap="round"
      data-won={!isToCome}
    >
      {isToCome ? (
        <circle cx={12} cy={12} r={7} stroke="currentColor" strokeWidth={1.5} strokeDasharray="1.5 3.4" />
      ) : (
        <>
          <path d={RAYS} stroke="#f08c00" strokeWidth={2} />
          <circle cx={12} cy={12} r={7} fill="#ffd23f" stroke="#e07b00" />
          <path d="M9.5 10.5v.5M14.5 10.5v.5M9.5 14q2.5 2 5 0" stroke="#7a4200" strokeWidth={1.2} />
        </>
      )}
    </svg>
  );
}
