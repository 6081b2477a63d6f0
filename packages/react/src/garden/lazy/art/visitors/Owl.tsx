import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Cheek, Eye } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { BROWN, CREAM, GOLD, ORANGE, TAN } from '../parts/palette';
import { Dots, Drawing, Limb, Line, Pair, Shape } from '../parts/shapes';

const FEATHERS = '#b9814f';

/** A tawny owl who waves a wing. She is no twin of the purple owl who reads out a test. */
export function Owl(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[74, 58]}>
        <Shape d="M72 52Q86 50 92 34q6 2 4 10q5 4 0 10q2 6-4 9Q86 74 72 74z" fill={BROWN} />
        <Line d="M84 60q6-4 8-11M82 67l7-6" colour={TAN} />
      </Moving>
      <Shape
        d="M20 4Q30 6 36 12Q48 8 60 12Q66 6 76 4Q81 14 77 24C88 48 84 95 48 95S8 48 19 24Q15 14 20 4z"
        fill={FEATHERS}
        lit={[36, 24]}
      />
      <ellipse cx={48} cy={74} rx={21} ry={19} fill={CREAM} />
      <Line
        d="M36 68q3 4 6 0M45 67q3 4 6 0M54 68q3 4 6 0M40 76q3 4 6 0M50 76q3 4 6 0M45 84q3 4 6 0"
        colour={TAN}
        width={1.8}
      />
      <Shape d="M18 52C6 62 10 82 24 88C32 78 30 58 18 52z" fill={BROWN} />
      <Shape
        d="M48 27C56 13 77 18 77 37C77 53 60 57 48 53C36 57 19 53 19 37C19 18 40 13 48 27z"
        fill={CREAM}
      />
      <Pair x={48}>
        <Cheek at={[28, 47]} />
        <Dots at="35 35" colour={GOLD} size={20} />
        <Limb d="M35 93l-2 4M39 93v5M43 93l1 4" colour={GOLD} width={2.6} />
        <Line d="M23 10q1 5 4 7" colour={LIGHT} width={2} />
      </Pair>
      <Eye at={[35.5, 35]} size={2.3} />
      <Eye at={[60.5, 35]} size={2.3} />
      <Shape d="M43 44q5-5 10 0q-1 6-5 9q-4-3-5-9z" fill={ORANGE} />
    </Drawing>
  );
}
