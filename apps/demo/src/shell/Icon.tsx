import type { ReactElement } from 'react';

const star = (x: number, y: number): string =>
  `M${x} ${y - 3}l.9 2 2.1.2-1.6 1.5.5 2.1-1.9-1.1-1.9 1.1.5-2.1-1.6-1.5 2.1-.2z`;

const PATHS = {
  pictures: 'M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5h0',
  easy: star(12, 12),
  medium: star(6.5, 12) + star(17.5, 12),
  hard: star(12, 6.5) + star(6.5, 17) + star(17.5, 17),
  spelling: 'M10 10v8M10 14a4 4 0 1 0 0 .1M15 5v13M15 14a4 4 0 1 0 0-.1',
  classic: 'M7 4h10l5 6-10 11L2 10zM2 10h20',
  'slow-speed': 'M9 6l6 6-6 6',
  'medium-speed': 'M6 6l6 6-6 6M13 6l6 6-6 6',
  'fast-speed': 'M2 6l6 6-6 6M9 6l6 6-6 6M16 6l6 6-6 6',
  steps: 'M4 15C2 6 10 4 10 11l-1 4zM5 19h3M15 11l-1-4c0-7 8-5 6 4zM16 15h3',
  again: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  play: 'M7 4l13 8-13 8z',
  yes: 'M4 13l5 6L20 5',
  no: 'M5 5l14 14M19 5L5 19',
};

export type IconName = keyof typeof PATHS;

/** A picture for a button, for a child who cannot read its word. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
