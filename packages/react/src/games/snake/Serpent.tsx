import { Fragment, memo, type ReactElement } from 'react';
import type { Position } from '@learn-em/core';
import { headOf } from '@learn-em/core/internal';
import { at, eyes, line, shape } from '../../arcade/drawing';
import { FACE, FEATURES, LIGHT, PETAL } from '../../garden/colours';

export const SQUARE = 60;

const OUTLINE = '#53351f';

type SerpentProps = {
  from: readonly Position[];
  to: readonly Position[];
  phase: number;
  isGrumpy?: boolean;
  isWorried?: boolean;
};

function between(a: Position, b: Position, part: number): Position {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

/** The way between squares is a wave through their centres, so a snake that follows it slithers. */
function onTrack({ x, y }: Position): [number, number] {
  return [x * SQUARE + Math.sin(y * Math.PI) * 9, y * SQUARE + Math.sin(x * Math.PI) * 9];
}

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
  const head = between(headOf(from), headOf(to), phase);
  const spine = [head, ...to.slice(1), between(headOf(from.slice(-1)), headOf(to.slice(-1)), phase)];
  const body = `M${spine.flatMap((end, index) =>
    [1, 2, 3, 4, 5].map((fifth) =>
      onTrack(between(spine[index - 1] ?? end, end, fifth / 5)).map((units) => units.toFixed(1)),
    ),
  )}`;
  const neck = headOf(to.slice(1));
  const [x, y] = [headOf(to).x - neck.x, headOf(to).y - neck.y];
  const skin = isGrumpy ? '#a06be0' : FACE;
  // Each stroke is thinner and longer than the last, which tapers the tail.
  const tapered = (colour: string, width: number): ReactElement[] =>
    [0, 1, 2, 3, 4, 5].map((step) => (
      <Fragment key={step}>
        {line(body, colour, width - step * 4, `${(to.length - 1) * 64 - 80 + step * 16} 999`)}
      </Fragment>
    ));

  return (
    <g data-part={isGrumpy ? 'chaser' : 'player'}>
      {tapered(OUTLINE, 37)}
      {tapered(skin, 33)}
      {isGrumpy ? line(body, FACE, 7, '7 17') : line(body, PETAL, 11, '0 21')}
      <g transform={at(...onTrack(head))}>
        <Head {...{ x, y, skin, isGrumpy, isWorried }} />
      </g>
    </g>
  );
}
