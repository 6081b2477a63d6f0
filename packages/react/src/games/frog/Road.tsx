import { memo, type ReactElement } from 'react';
import type { FrogState } from '@learn-em/core';
import { wantedLetter } from '@learn-em/core/internal';
import type { BoardProps } from '../../arcade/arcade-game';
import { at, daisies, layer, line, shape, sprite, token } from '../../arcade/drawing';
import { FACE, LEAF, LIGHT, SOIL } from '../../garden/colours';
import { Car, Frog, padFigure, splotchFigure } from './figures';

const SQUARE = 80;
const ANGLES = { up: 0, right: 90, down: 180, left: -90 };
const ROAD = 'M0 232h720v212H0';

const across = (x: number): number => (x + 0.5) * SQUARE;
const down = (row: number): number => 492 - row * 102;

type GroundProps = Pick<FrogState, 'pads' | 'saved' | 'splotches'> & {
  pointedOut?: string | false;
  gentle: boolean;
};

/** All that stays still: the grass, the two lanes, the pond and its pads. */
const Ground = /* @__PURE__ */ memo(function Ground({
  pads,
  saved,
  splotches,
  pointedOut,
  gentle,
}: GroundProps): ReactElement {
  return layer(
    <>
      {shape('M0 30Q180 0 360 22T720 14V200Q540 222 360 206T0 208', 'var(--le-sky)')}
      {line('M205 62q10 8 20 0t20 0M455 176q10 8 20 0t20 0M470 50q10 8 20 0t20 0', LIGHT, 4)}
      {line('M16 70V30M34 66l6-44M700 60l-6-40', LEAF, 4)}
      {line('M16 36V20M39 28l2-16M695 28l-2-16', SOIL, 10)}
      {shape(ROAD, SOIL)}
      {shape(ROAD, '#5a608099')}
      {line('M0 232h720M0 444h720', '#fffaec', 6)}
      {line('M20 338h720', FACE, 5, '40')}
      {daisies('M40 480h0m26 30h0M200 516h0M520 476h0M640 512h0m34-26h0')}
      {[1, 4, 7].map((x, index) => {
        const letter = pads?.[index]?.letter;
        return (
          <g key={x} data-part="pad" transform={at(across(x), 116)}>
            {padFigure()}
            {letter ? (
              <g transform="scale(1.6)">{token(letter, letter === pointedOut)}</g>
            ) : (
              [0, -50, 50].map(
                (offset, seat) =>
                  saved > seat * 3 + index && (
                    <g key={seat} transform={`${at(offset, seat ? 6 : -18)}scale(.75)`}>
                      <Frog />
                    </g>
                  ),
              )
            )}
          </g>
        );
      })}
      {splotches.map(({ x, row }, index) => (
        <g key={index} data-part={gentle ? 'leaf' : 'splotch'} transform={at(across(x), down(row))}>
          {splotchFigure(gentle)}
        </g>
      ))}
    </>,
  );
});

/** Frog Crossing's board. */
export function Road({ before, state, phase, gentle }: BoardProps<FrogState>): ReactElement {
  const { frog, saved, splotches, opaque } = state;
  // The game halts after each word, and shows the frog on its pad although the next word is dealt.
  const isHome = state.pads && saved > before.saved;
  const {
    pads,
    frog: { x },
  } = isHome ? before : state;
  const pointedOut = opaque.spelling?.isHelped && wantedLetter(opaque.spelling);
  // Every car moves alike, so each is simply drawn the rest of the tick short of its place.
  const lag = before === state ? 0 : (1 - phase) * before.opaque.speed;
  return (
    <>
      <Ground {...{ pads, saved, splotches, pointedOut, gentle }} />
      {sprite(
        // A new frog is a new element, so it pops up at the start and does not slide there.
        [saved, state.lives, opaque.spelling?.mistakes].join(),
        'frog',
        across(x),
        down(isHome ? 3 : frog.row),
        <g transform={`rotate(${ANGLES[frog.facing]})`}>
          <Frog />
        </g>,
      )}
      {state.cars.map(({ x, length, row, color }, index) => {
        const way = row === 1 ? 1 : -1;
        const half = (length * SQUARE) / 2;
        return sprite(
          index,
          'car',
          (x - lag * way) * SQUARE + half,
          down(row),
          <Car {...{ color, half, way }} />,
        );
      })}
    </>
  );
}
