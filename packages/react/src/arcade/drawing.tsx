import type { ReactElement } from 'react';
import { FEATURES, INK } from '../garden/colours';

export const PAPER = 'var(--le-paper)';

export function shape(d: string, fill: string): ReactElement {
  return <path d={d} fill={fill} />;
}

/** A stroke with round ends, so `h0` draws a dot. */
export function line(d: string, stroke: string, width: number, dashes?: string): ReactElement {
  return <path d={d} fill="none" stroke={stroke} strokeWidth={width} strokeDasharray={dashes} />;
}

export function at(x: number, y: number): string {
  return `translate(${x} ${y})`;
}

export function daisies(dots: string): ReactElement {
  return (
    <>
      {line(dots, '#fffaec', 11)}
      {line(dots, '#f7b733', 4.5)}
    </>
  );
}

/** Eyes at `dots`, looking toward `x` and `y`. */
export function eyes(dots: string, x: number, y: number): ReactElement {
  return (
    <>
      {line(dots, '#fff', 20)}
      <g transform={at(x, y)}>
        {line(dots, FEATURES, 12)}
        <g transform={at(2, -2)}>{line(dots, '#fff', 4)}</g>
      </g>
    </>
  );
}

/** A letter on a disc. The one that is pointed out grows and gains a ring, so colour is never the only sign. */
export function token(letter: string, rim: string, isPointedOut?: boolean): ReactElement {
  return (
    <>
      {isPointedOut && (
        <circle
          className="le-twinkle"
          r={41}
          fill={PAPER}
          stroke={INK}
          strokeWidth={7}
          strokeDasharray="0 12.9"
        />
      )}
      <circle r={29} fill={PAPER} stroke={rim} strokeWidth={5} />
      <text y={12} fill={INK} fontSize={44} textAnchor="middle">
        {letter}
      </text>
    </>
  );
}
