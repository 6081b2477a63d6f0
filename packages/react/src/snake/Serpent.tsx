import type { ReactElement } from 'react';
import type { Position } from '@learn-em/core';
import { headOf } from '#core/snake/board';
import { at, eyes, line, shape } from '../arcade/drawing';
import { FACE, FEATURES, LIGHT, PETAL, SHADE } from '../garden/colours';

export const SQUARE = 60;

type SerpentProps = {
  from: readonly Position[];
  to: readonly Position[];
  phase: number;
  isGrumpy?: boolean;
  isWorried?: boolean;
};

/** A snake part of the way through a move. Its face stays upright, and its eyes and tongue show where it is going. */
export function Serpent({ from, to, phase, isGrumpy, isWorried }: SerpentProps): ReactElement {
  const between = (a: Position, b: Position): Position => ({
    x: a.x + (b.x - a.x) * phase,
    y: a.y + (b.y - a.y) * phase,
  });
  const head = between(headOf(from), headOf(to));
  const tail = between(headOf(from.slice(-1)), headOf(to.slice(-1)));
  const body = `M${[head, ...to.slice(1), tail].map(({ x, y }) => [x * SQUARE, y * SQUARE])}`;
  const neck = headOf(to.slice(1));
  const [x, y] = [headOf(to).x - neck.x, headOf(to).y - neck.y];
  const skin = isGrumpy ? 'var(--le-wrong)' : FACE;
  // Each stroke is thinner and longer than the last, which tapers the tail.
  const tapered = (colour: string, width: number): ReactElement[] =>
    [0, 1, 2, 3, 4, 5].map((step) => (
      <g key={step}>{line(body, colour, width - step * 4, `${to.length * SQUARE - 130 + step * 14} 999`)}</g>
    ));

  return (
    <g data-part={isGrumpy ? 'chaser' : 'player'}>
      <g transform={at(0, 5)}>{tapered(SHADE, 38)}</g>
      {tapered(skin, 40)}
      {isGrumpy ? line(body, FACE, 9, '7 19') : line(body, PETAL, 15, '0 23')}
      <g transform={at(head.x * SQUARE, head.y * SQUARE)}>
        <g transform={`matrix(${[x, y, -y, x, 0, 0]})`}>{line('M20 0h20l7-6m-7 6l7 6', '#f0506e', 4)}</g>
        {line('M-5 5H5', SHADE, 56)}
        {line('M-5 0H5', skin, 54)}
        {line('M-13-17h0m26 0h0', skin, 28)}
        {line('M-23 7h2m42 0h2', isGrumpy ? LIGHT : '#ff6f6166', 10)}
        {eyes('M-13-15h0m26 0h0', x * 3, y * 3)}
        {isGrumpy ? (
          <>
            {shape('M-11 11l3 11 5-12m6 0l5 12 3-11', '#fff')}
            {line('M-25-29l20 9m10 0l20-9M-14 12q14-6 28 0', FEATURES, 4.5)}
          </>
        ) : isWorried ? (
          line('M0 10v3', FEATURES, 10)
        ) : (
          <>
            {shape('M-11 4h22q-1 15-11 15T-11 4', FEATURES)}
            {line('M-2 15h4', '#ff8a8a', 6)}
          </>
        )}
      </g>
    </g>
  );
}
