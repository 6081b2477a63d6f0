import type { ReactElement } from 'react';
import { FEATURES } from '../../../colours';
import { Face } from '../parts/Face';
import { Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { GREEN, LIME, RED } from '../parts/palette';
import { around, At, Dots, Drawing, Fan, Line, Oval, Pair, Shape } from '../parts/shapes';

export function Poppy(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[52, 98]}>
        <Stem d="M52 97C66 84 68 58 80 59Q87 60 87 68" width={2} />
        <Dots at="87 80" colour={RED} size={7} />
        <Oval at={[87, 73]} rx={6} ry={7.5} fill={LIME} />
      </Moving>
      <Moving how="sway" from={[50, 98]}>
        <Stem d="M50 97C54 78 44 70 45 50" />
        <At at={[42, 34]} turn={-10}>
          <Pair x={0}>
            <Shape d="M0 16C-24 12-34-12-26-20q2-8 10-7q6-6 13-1L2-12z" fill="#d93a3c" />
          </Pair>
          <Fan turns={around(12)}>
            <Line d="M0-10v-6" colour={FEATURES} width={1} />
            <Dots at="0 -16" colour={FEATURES} size={3.4} />
          </Fan>
          <Oval at={[0, -1]} rx={12} fill="#dcebad" />
          <Face at={[0, -3]} size={0.7} gap={6.5} />
          <Pair x={0}>
            <Shape d="M0 22C-22 24-35 10-36-6q6-5 11 0q7-1 9 6q8 4 16 16z" fill="#f5554a" lit={[-22, 6]} />
          </Pair>
          <Shape d="M0 24Q-16 24-19 12q5-5 10-2q9-4 18 0q5-3 10 2Q16 24 0 24z" fill="#ff6e5c" />
        </At>
      </Moving>
      <Pair>
        <Shape
          d="M50 99Q36 101 32 95q-1-3 3-3q-11-2-9-7q1-2 5-1q-7-8-3-10q4-1 8 5q1-5 4-3Q48 86 50 99z"
          fill={GREEN}
        />
      </Pair>
    </Drawing>
  );
}
