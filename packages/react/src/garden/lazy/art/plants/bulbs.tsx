import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Blade, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { GREEN, ORANGE, ROSE, YELLOW } from '../parts/palette';
import { around, At, Dots, Drawing, Fan, Line, Pair, scallops, Shape, type Point } from '../parts/shapes';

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
          fill="#7f8cf7"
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
      <Blade at={[46, 98]} turn={-34} />
      <Blade at={[52, 98]} turn={22} />
      <Moving how="sway" from={[50, 98]}>
        <Stem d="M49 97Q46 66 50 40" width={3.2} />
        <At at={[50, 34]} turn={8}>
          {['#ffe36b', '#fff09e'].map((fill, row) => (
            <Fan key={fill} turns={around(3, 60 - row * 60)}>
              <Shape d="M0 0C-18-10-12-24 0-33C12-24 18-10 0 0z" fill={fill} />
              <Line d="M0-18v-8" colour={YELLOW} />
            </Fan>
          ))}
          <At at={[1, 1]}>
            <Shape d={scallops(14.5, 14.5, 11)} fill={ORANGE} />
            <Dots at="0 0" colour="#ffbe55" size={24} />
            <Face at={[0, -2]} size={0.72} gap={6.5} look="laughing" mouth="laugh" />
          </At>
        </At>
      </Moving>
    </Drawing>
  );
}
