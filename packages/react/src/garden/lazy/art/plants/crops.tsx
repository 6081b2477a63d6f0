import type { ReactElement } from 'react';
import { LIGHT, SHADE } from '../../../colours';
import { Face } from '../parts/Face';
import { Floret, Leaf, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, GREEN, LIME, ORANGE, PINE, TAN, WHITE } from '../parts/palette';
import { At, Dots, Drawing, Fan, Line, Oval, Pair, Shape, type Point } from '../parts/shapes';

function berry(at: Point, turn: number, size: number): ReactElement {
  return (
    <At at={at} turn={turn} size={size}>
      <Moving how="wag">
        <Shape d="M0 2C22-4 22 24 0 36C-22 24-22-4 0 2z" fill="#f5554f" lit={[-7, 8]} />
        <Dots at="-12 12,12 12,-6 26,6 26,0 30" colour="#ffe9a0" size={1.8} />
        <Shape d="M0-2L12 1L6 3L8 8L0 4L-8 8L-6 3L-12 1z" fill={LIME} />
        <Face at={[0, 15]} size={0.7} gap={6.5} />
      </Moving>
    </At>
  );
}

export function Strawberry(): ReactElement {
  return (
    <Drawing>
      <Stem d="M50 97C48 50 30 38 23 54M50 97C52 56 68 46 76 60M50 80Q54 44 74 30" width={2.2} />
      {[-72, 72, 0].map((turn) => (
        <Leaf key={turn} at={[44, 38]} turn={turn - 12} size={1.1} />
      ))}
      <Stem d="M50 97Q50 60 44 38" width={2.2} />
      <Floret at={[77, 25]} size={1.3} fill={WHITE} />
      <Leaf at={[50, 97]} turn={-70} size={0.8} fill={PINE} />
      <Leaf at={[50, 97]} turn={70} size={0.8} fill={PINE} />
      {berry([24, 50], 8, 1.15)}
      {berry([76, 57], -8, 0.95)}
    </Drawing>
  );
}

export function Carrot(): ReactElement {
  return (
    <Drawing>
      <At at={[52, 42]} turn={5}>
        <Moving how="wag">
          <Fan turns={[-40, 40, 0]}>
            <Shape d="M0 0L-1-17q-10-2-5-8q-6-7 1-8q0-7 5-7t5 7q7 1 1 8q5 6-5 8z" fill="#5fb84f" />
            <Line d="M0-18v-16" colour={LIGHT} />
          </Fan>
        </Moving>
      </At>
      <Shape d="M24 99Q28 92 37 93Q42 89 50 92Q58 89 64 93Q73 92 76 99z" fill={BROWN} />
      <Shape
        d="M52 37C68 38 72 46 69 57Q64 78 52 94Q49 97 47 94Q36 76 34 55C33 43 38 36 52 37z"
        fill={ORANGE}
        lit={[42, 46]}
      />
      <Line d="M40 72h7M60 77h-6M46 84h4M40 45h6" colour={SHADE} width={1.8} />
      <Face at={[52, 54]} turn={4} mouth="laugh" />
      <Dots at="34 96,60 96,67 97" colour={TAN} size={2.4} />
    </Drawing>
  );
}

export function Pumpkin(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[50, 40]}>
        <Line d="M52 36C62 22 78 34 76 22C74 14 64 20 72 25Q82 29 87 18" colour={GREEN} width={2} />
        <Leaf at={[48, 38]} turn={-62} size={1.1} />
      </Moving>
      <Shape d="M44 44Q47 32 44 23l9-2Q56 32 56 44z" fill={PINE} />
      <Pair>
        <Oval at={[26, 69]} rx={21} ry={28} fill="#f07c2c" />
      </Pair>
      <Pair>
        <Oval at={[37, 69]} rx={20} ry={30} fill={ORANGE} />
      </Pair>
      <Oval at={[50, 69]} rx={19} ry={30} fill="#ffa044" />
      <Line d="M12 62q1-8 6-12M40 53q2-6 6-8" colour={LIGHT} width={3} />
      <Face at={[50, 68]} size={1.3} gap={7.5} look="laughing" mouth="laugh" />
    </Drawing>
  );
}
