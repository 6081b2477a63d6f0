import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Blade, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { GOLD, GREEN, ORANGE, ROSE, YELLOW } from '../parts/palette';
import { At, Dots, Drawing, Fan, Line, Pair, scallops, Shape, type Point } from '../parts/shapes';

export function Tulip(): ReactElement {
  return (
    <Drawing>
      <Moving how="sway" from={[50, 98]}>
        <Stem d="M50 97Q52 70 50 46" width={3.5} />
        <Shape d="M36 24Q38 8 50 2Q62 8 64 24z" fill="#e04a78" />
        <Shape d="M28 7Q42 10 50 22Q58 10 72 7C80 34 72 52 50 52S20 34 28 7z" fill={ROSE} lit={[38, 24]} />
        <Line d="M31 16q-2 6-1 12" colour={LIGHT} width={3} />
        <Face at={[50, 34]} look="dreamy" />
      </Moving>
      <Pair>
        <Shape d="M51 99C50 76 62 60 82 52C78 72 76 96 51 99z" fill={GREEN} lit={[64, 72]} />
        <Line d="M55 93Q62 76 74 62" colour={LIGHT} />
      </Pair>
    </Drawing>
  );
}

function bell(at: Point, turn: number, size: number): ReactElement {
  return (
    <At at={at} turn={turn} size={size}>
      <Moving how="wag">
        <Dots at="0 24" colour={YELLOW} size={5} />
        <Shape
          d="M0 0C13 0 9 15 15 21Q9 24 6 20Q0 26-6 20Q-9 24-15 21C-9 15-13 0 0 0z"
          fill="#8f9cfa"
          lit={[-4, 5]}
        />
        <Face at={[0, 11]} size={0.5} gap={7} look="dreamy" />
      </Moving>
    </At>
  );
}

export function Bluebell(): ReactElement {
  return (
    <Drawing>
      <Blade at={[40, 98]} turn={-32} size={0.9} />
      <Stem
        d="M42 97C30 50 34 8 60 5Q74 4 79 14M36 52q10-10 19-2M39 28q-10-8-18 1M43 19q8-2 10 3"
        width={2.4}
      />
      <Blade at={[43, 98]} turn={38} size={0.85} />
      {bell([20, 29], 14, 1.05)}
      {bell([53, 21], -6, 0.95)}
      {bell([79, 14], -18, 1.1)}
      {bell([56, 50], -14, 1.1)}
    </Drawing>
  );
}

export function Daffodil(): ReactElement {
  return (
    <Drawing>
      <Blade at={[38, 98]} turn={-32} size={0.95} />
      <Blade at={[44, 98]} turn={24} size={0.85} />
      <Moving how="sway" from={[41, 98]}>
        <Stem d="M41 97Q35 66 42 40" width={3.2} />
        <At at={[43, 35]} turn={-10}>
          <g transform="scale(.85 1)">
            <Fan turns={[22, 158, -22, 202, -68, 248]}>
              <Shape d="M0 0C-16-10-11-24 0-35C11-24 16-10 0 0z" fill="#ffec85" />
              <Line d="M0-14v-11" colour={YELLOW} />
            </Fan>
          </g>
          <Shape d="M0-9Q14-9 24-16V16Q14 9 0 9C-8 7-8-7 0-9z" fill={GOLD} lit={[4, -8]} />
          <Line d="M0-4l9-1M0 3l9 1" colour={LIGHT} />
          <At at={[27, 0]}>
            <Shape d={scallops(14, 18, 12)} fill={ORANGE} />
            <ellipse rx={11.5} ry={15} fill="#ffcb66" />
            <Face at={[0, -3]} size={0.75} gap={6} look="laughing" mouth="laugh" />
          </At>
        </At>
      </Moving>
    </Drawing>
  );
}
