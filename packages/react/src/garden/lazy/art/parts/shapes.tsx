import type { ReactElement, ReactNode } from 'react';
import { deepen } from './palette';

export type Point = readonly [x: number, y: number];

const EDGE_WIDTH = 1.1;
const edgeOf = (colour: string): string => deepen(colour, 0.34);

/** The root of every drawing, which fills a box of 100 by 100 and stands on its lower edge. */
export function Drawing({ children }: { children: ReactNode }): ReactElement {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {children}
    </g>
  );
}

type ShapeProps = {
  d: string;
  fill: string;
  /** Where the light falls. The shape is drawn again, shrunk towards here, which leaves its far side in shade. */
  lit?: Point;
};

/** A shape edged in a deeper tone of itself, so that a green frog stands out from green grass. */
export function Shape({ d, fill, lit }: ShapeProps): ReactElement {
  return (
    <>
      <path d={d} fill={lit ? deepen(fill, 0.12) : fill} stroke={edgeOf(fill)} strokeWidth={EDGE_WIDTH} />
      {lit && <path d={d} fill={fill} transform={`translate(${lit[0] / 10} ${lit[1] / 10})scale(.9)`} />}
    </>
  );
}

type OvalProps = { at: Point; rx: number; ry?: number; turn?: number; fill: string };

/** An oval, lit from above and to the left. */
export function Oval({ at, rx, ry = rx, turn = 0, fill }: OvalProps): ReactElement {
  return (
    <At at={at} turn={turn}>
      <Shape
        d={`M${-rx} 0a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0`}
        fill={fill}
        lit={[-rx / 2, -ry * 0.7]}
      />
    </At>
  );
}

type LineProps = { d: string; colour: string; width?: number };

export function Line({ d, colour, width = 1.4 }: LineProps): ReactElement {
  return <path d={d} stroke={colour} strokeWidth={width} />;
}

/** A thick line with an edge: a leg, an arm or a stem. */
export function Limb({ d, colour, width = 3 }: LineProps): ReactElement {
  return (
    <>
      <Line d={d} colour={edgeOf(colour)} width={width + EDGE_WIDTH * 1.6} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

/** Round spots, all in one path. `at` lists their centres, as in `'10 20,30 25'`. */
export function Dots({ at, colour, size }: { at: string; colour: string; size: number }): ReactElement {
  return <Line d={`M${at.replace(/,/g, 'h0M')}h0`} colour={colour} width={size} />;
}

type AtProps = { at: Point; turn?: number; size?: number; children: ReactNode };

/** Places what is drawn round the origin. */
export function At({ at, turn = 0, size = 1, children }: AtProps): ReactElement {
  return <g transform={`translate(${at.join(' ')})rotate(${turn})scale(${size})`}>{children}</g>;
}

/** Draws its children, and their reflection in the upright line at `x`. */
export function Pair({ x = 50, children }: { x?: number; children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${x * 2} 0)`}>{children}</g>
    </>
  );
}

/** Draws its children at each of these turns about the origin. */
export function Fan({ turns, children }: { turns: readonly number[]; children: ReactNode }): ReactElement {
  return (
    <>
      {turns.map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          {children}
        </g>
      ))}
    </>
  );
}

/** The turns that share a full circle evenly. */
export function around(count: number, start = 0): number[] {
  return Array.from({ length: count }, (_, step) => start + (360 * step) / count);
}

/** The outline of an oval round the origin whose edge is a row of bumps: fur, a treetop or a frill. */
export function scallops(rx: number, ry: number, count: number): string {
  const bump = (((rx + ry) * 1.85) / count).toFixed(1);
  const points = around(count).map((turn) => {
    const angle = (turn * Math.PI) / 180;
    return `${(Math.sin(angle) * rx).toFixed(1)} ${(-Math.cos(angle) * ry).toFixed(1)}`;
  });
  return `M${[...points, points[0]].join(`A${bump} ${bump} 0 0 1 `)}z`;
}
