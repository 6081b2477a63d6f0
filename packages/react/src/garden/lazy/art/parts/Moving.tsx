import type { ReactElement, ReactNode } from 'react';
import type { Point } from './shapes';

type MovingProps = {
  /** Each has a rule in art.css. */
  how: 'blink' | 'flap' | 'wag' | 'sway' | 'hop';
  /** The joint that it moves about. */
  from?: Point;
  children: ReactNode;
};

/** A part that moves for a moment when its drawing is greeted. */
export function Moving({ how, from = [0, 0], children }: MovingProps): ReactElement {
  return (
    <g className={`le-art-${how}`} style={{ transformOrigin: `${from[0]}px ${from[1]}px` }}>
      {children}
    </g>
  );
}
