import { memo, type ReactElement } from 'react';
import type { Position } from '@learn-em/core';
import { headOf } from '@learn-em/core/internal';
import { at, eyes, line, shape } from '../../arcade/drawing';
import { FACE, FEATURES, LIGHT, PETAL } from '../../garden/colours';
import { edgeOf, pathThrough, spineOf } from './body';

const OUTLINE = '#53351f';

type SerpentProps = {
  from: readonly Position[];
  to: readonly Position[];
  phase: number;
  isGrumpy?: boolean;
  isWorried?: boolean;
};

type HeadProps = Position & Pick<SerpentProps, 'isGrumpy' | 'isWorried'> & { skin: string };

/** The face stays upright, and its eyes and tongue point toward `x` and `y`. */
const Head = /* @__PURE__ */ memo(function Head({
  x,
  y,
  skin,
  isGrumpy,
  isWorried,
}: HeadProps): ReactElement {
  return (
    <>
      <g transform={`matrix(${[x, y, -y, x, 0, 0]})`}>{line('M20 0h20l7-6m-7 6l7 6', '#f0506e', 4)}</g>
      {line('M-5 0H5', OUTLINE, 58)}
      {line('M-13-17h0m26 0h0', OUTLINE, 32)}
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
    </>
  );
});

/** A snake part of the way through a move. */
export function Serpent({ from, to, phase, isGrumpy, isWorried }: SerpentProps): ReactElement {
  const spine = spineOf(from, to, phase);
  const [middle, edge] = [pathThrough(spine), pathThrough(edgeOf(spine))];
  const head = headOf(spine);
  const neck = headOf(to.slice(1));
  const [x, y] = [headOf(to).x - neck.x, headOf(to).y - neck.y];
  const skin = isGrumpy ? '#a06be0' : FACE;
  return (
    <g data-part={isGrumpy ? 'chaser' : 'player'}>
      {line(edge, OUTLINE, 17)}
      <path d={edge} fill={skin} stroke={skin} strokeWidth={13} />
      {isGrumpy ? line(middle, FACE, 7, '7 17') : line(middle, PETAL, 11, '0 21')}
      <g transform={at(head.x, head.y)}>
        <Head {...{ x, y, skin, isGrumpy, isWorried }} />
      </g>
    </g>
  );
}
