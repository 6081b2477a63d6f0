import type { ReactElement, ReactNode } from 'react';
import { graphemes } from '@learn-em/core/internal';
import { FACE, FEATURES, INK } from '../garden/colours';

/** A clear sheet over the whole board. Each is painted by itself, so what moves never repaints what stays. */
export function layer(drawing: ReactNode): ReactElement {
  return <svg viewBox="0 0 720 540">{drawing}</svg>;
}

/** A figure drawn round the origin on a small sheet, which slides to `x` and `y` with no repainting. */
export function sprite(
  key: string | number,
  part: string,
  x: number,
  y: number,
  figure: ReactNode,
): ReactElement {
  const transform = `translate(${x / 2}%,${y}%)`;
  return (
    <svg key={key} viewBox="-100 -50 200 100" className="le-sprite" data-part={part} style={{ transform }}>
      {figure}
    </svg>
  );
}

export function shape(d: string, fill: string): ReactElement {
  return <path d={d} fill={fill} />;
}

/** A stroke with round ends, so `h0` draws a dot. */
export function line(d: string, stroke: string, width: number, dashes?: string): ReactElement {
  return <path d={d} stroke={stroke} strokeWidth={width} strokeDasharray={dashes} />;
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

/** Letters on a disc that widens to hold them. The one that is pointed out gains a ring of dots, so colour is never the only sign. */
export function token(letter: string, isPointedOut?: boolean): ReactElement {
  const { length } = graphemes(letter);
  const width = Math.min(length - 1, 3) * 20;
  const disc = `M${-width / 2} 0h${width}`;
  const ring = `M${-width / 2}-39a39 39 0 0 0 0 78h${width}a39 39 0 0 0 0-78z`;
  return (
    <g className="le-token">
      {isPointedOut && line(ring, 'var(--le-accent)', 11, '0 15.3')}
      {line(disc, FACE, 64)}
      {line(disc, 'var(--le-paper)', 54)}
      <text
        className={length === 1 ? 'le-one-letter' : undefined}
        y={12}
        fill={INK}
        fontSize={length > 4 ? 36 : undefined}
      >
        {letter}
      </text>
    </g>
  );
}
