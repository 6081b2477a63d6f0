import type { ReactElement } from 'react';

/** Marks a plant that a game has watered. With no `label`, it is only a picture. */
export function WateringCan({ label }: { label?: string }): ReactElement {
  return (
    <svg
      className="le-watering-can"
      viewBox="0 0 24 24"
      {...(label ? { role: 'img', 'aria-label': label, 'data-part': 'watered' } : { 'aria-hidden': true })}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d="M19 9q6 3 0 8M11 16 5 8M3 9l4-3" stroke="#1f6f78" strokeWidth={2.2} />
      <path d="M11 7h8l1 13H10z" fill="#4fc3c9" stroke="#1f6f78" strokeWidth={1.4} />
      <path d="M2 13v1M5 15v1M2.5 18v1" stroke="#2f8fdd" strokeWidth={2} />
    </svg>
  );
}
