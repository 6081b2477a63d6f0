import { memo, type ReactElement, type ReactNode } from 'react';
import type { SnakeState } from '@learn-em/core';
import { distance, headOf, wantedLetter } from '@learn-em/core/internal';
import type { BoardProps } from '../../arcade/arcade-game';
import { at, daisies, layer, line, shape, token } from '../../arcade/drawing';
import { GRASS, LEAF, LIGHT, PETAL, SHADE } from '../../garden/colours';
import { SQUARE } from './body';
import { Serpent } from './Serpent';

const GEMS = [PETAL, '#56aee8', '#b58ae6', '#f7954a'];

function gem(colour = PETAL): ReactElement {
  return (
    <>
      {line('M-12 24h24', SHADE, 10)}
      <path d="M-14-19h28l12 15L0 25-26-4z" fill={colour} stroke="#fff" strokeWidth={3} />
      {shape('M-14-19l5 15h-17M0-19l9 15H-9L0 25 9-4', LIGHT)}
      {shape('M14-19L9-4 0 25 26-4', SHADE)}
    </>
  );
}

/** The lawn sits inside a hedge, which leaves room for a head at the edge. */
const INSIDE_HEDGE = 'matrix(.93 0 0 .92 25 22)';

const Grass = /* @__PURE__ */ memo(function Grass(): ReactElement {
  return layer(
    <>
      {shape('M0 0h720v540H0', LEAF)}
      <g transform={INSIDE_HEDGE}>
        {shape('M0 0h720v540H0', GRASS)}
        <g strokeLinecap="butt">
          {line('M0 270h720', '#ffffff18', 540, '60')}
          {line('M360 0v540', '#ffffff18', 720, '60')}
        </g>
        {line('M-14-12H734V552H-14z', LEAF, 36, '0 27')}
        {line('M-14-12H734V552H-14z', PETAL, 9, '0 81')}
        {line(
          'M50 170l6 9 3-13 3 13 6-9M290 290l6 9 3-13 3 13 6-9M590 50l6 9 3-13 3 13 6-9M530 470l6 9 3-13 3 13 6-9',
          LEAF,
          3,
        )}
        {daisies('M120 360h0m16 12h0M300 120h0M540 240h0m-14 14h0M660 420h0M360 480h0')}
      </g>
    </>,
  );
});

/** A layer whose origin is the middle of the first square. */
function squares(drawing: ReactNode): ReactElement {
  return layer(<g transform={INSIDE_HEDGE + at(SQUARE / 2, SQUARE / 2)}>{drawing}</g>);
}

type TreasuresProps = Pick<SnakeState, 'treasures'> & { pointedOut?: string | false };

const Treasures = /* @__PURE__ */ memo(function Treasures({
  treasures,
  pointedOut,
}: TreasuresProps): ReactElement {
  return squares(
    treasures.map(({ x, y, letter }, index) => (
      <g key={[x, y, letter].join()} data-part="treasure" transform={at(x * SQUARE, y * SQUARE)}>
        <g className="le-unfurl">{letter ? token(letter, letter === pointedOut) : gem(GEMS[index])}</g>
      </g>
    )),
  );
});

/** Snake's board: a mown lawn, the treasures and the two snakes. */
export function Lawn({ before, state, phase }: BoardProps<SnakeState>): ReactElement {
  // A treasure stays in its old place until the snake is seen to reach it.
  const { treasures, opaque } = phase < 0.6 ? before : state;
  const isWorried = distance(headOf(state.player), headOf(state.chaser)) < 4;
  return (
    <>
      <Grass />
      {squares(<Serpent from={before.player} to={state.player} phase={phase} isWorried={isWorried} />)}
      <Treasures
        treasures={treasures}
        pointedOut={opaque.spelling?.isHelped && wantedLetter(opaque.spelling)}
      />
      {squares(<Serpent from={before.chaser} to={state.chaser} phase={phase} isGrumpy />)}
    </>
  );
}
