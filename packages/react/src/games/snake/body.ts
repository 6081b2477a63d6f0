import type { Position } from '@learn-em/core';
import { headOf } from '@learn-em/core/internal';

export const SQUARE = 60;

const POINTS_A_SQUARE = 5;
const HALF_WIDTH = 10;
const TAIL_LENGTH = 72;

function between(a: Position, b: Position, part: number): Position {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

const apart = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The way between squares is a wave through their centres, so a snake that follows it slithers. */
function onTrack({ x, y }: Position): Position {
  return { x: x * SQUARE + Math.sin(y * Math.PI) * 9, y: y * SQUARE + Math.sin(x * Math.PI) * 9 };
}

/** Draws each point towards its neighbours, so that a snake turns in a curve. */
function rounded(points: readonly Position[]): Position[] {
  return points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after ? between(point, between(before, after, 0.5), 0.6) : point;
  });
}

/** Points along the middle of a snake, from its head, when it is `phase` of the way through a move. */
export function spineOf(from: readonly Position[], to: readonly Position[], phase: number): Position[] {
  let joint = between(headOf(from), headOf(to), phase);
  const tail = between(headOf(from.slice(-1)), headOf(to.slice(-1)), phase);
  const spine = [onTrack(joint)];
  for (const next of [...to.slice(1), tail]) {
    const points = Math.ceil(apart(joint, next) * POINTS_A_SQUARE);
    for (let point = 1; point <= points; point++) spine.push(onTrack(between(joint, next, point / points)));
    joint = next;
  }
  return rounded(spine);
}

/** The edge of a body that tapers to its tail. One shape costs a frame far less than strokes of several widths. */
export function edgeOf(spine: readonly Position[]): Position[] {
  const edge: Position[] = [];
  let fromTail = 0;
  [...spine].reverse().forEach((point, index, points) => {
    const [behind = point, ahead = point] = [points[index - 1], points[index + 1]];
    fromTail += apart(behind, point);
    const reach = (HALF_WIDTH * Math.min(1, fromTail / TAIL_LENGTH)) / (apart(behind, ahead) || 1);
    const [x, y] = [(behind.y - ahead.y) * reach, (ahead.x - behind.x) * reach];
    edge.unshift({ x: point.x + x, y: point.y + y });
    edge.push({ x: point.x - x, y: point.y - y });
  });
  return edge;
}

export function pathThrough(points: readonly Position[]): string {
  return `M${points.map(({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`)}`;
}
