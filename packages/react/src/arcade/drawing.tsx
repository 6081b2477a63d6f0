import type { ReactElement } from 'react';
import { FACE, FEATURES, INK } from '../garden/colours';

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

/** A letter on a disc. The one that is pointed out gains a ring of dots, so colour is never the only sign. */
export function token(letter: string, isPointedOut?: boolean): ReactElement {
  return (
    <>
      {isPointedOut && line('M0-39a39 39 0 1 0 .1 0', 'var(--le-accent)', 11, '0 15.3')}
      {line('M0 0h0', FACE, 64)}
      {line('M0 0h0', 'var(--le-paper)', 54)}
      <text y={12} fill={INK}>
        {letter}
      </text>
    </>
  );
}
