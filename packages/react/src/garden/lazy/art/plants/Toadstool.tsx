import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { CREAM, GREEN, ORANGE, RED, TAN, WHITE } from '../parts/palette';
import { At, Dots, Drawing, Line, Shape } from '../parts/shapes';

function cap(fill: string): ReactElement {
  return (
    <Moving how="sway">
      <ellipse rx={33} ry={7} fill={TAN} />
      <Shape d="M-39-4C-36-28-18-42 0-42S36-28 39-4C38 4 20-2 0-2S-38 4-39-4z" fill={fill} lit={[-12, -32]} />
      <Dots at="-19 -21,9 -29" colour={WHITE} size={12} />
      <Dots at="24 -13,-1 -13,-29 -9,-8 -34" colour={WHITE} size={7} />
    </Moving>
  );
}

export function Toadstool(): ReactElement {
  return (
    <Drawing>
      <At at={[42, 50]} turn={-5}>
        {cap(RED)}
      </At>
      <Shape
        d="M31 52Q42 48 53 51C56 66 62 80 60 90Q58 99 42 99T24 90C22 80 29 66 31 52z"
        fill={CREAM}
        lit={[36, 70]}
      />
      <Face at={[42, 73]} />
      <At at={[80, 77]} turn={10} size={0.48}>
        {cap(ORANGE)}
      </At>
      <Shape d="M74 77q6-1 11 2Q90 99 78 99T74 77z" fill={CREAM} />
      <Face at={[78.5, 88]} size={0.42} look="dreamy" />
      <Line d="M19 98l-5-9M22 98v-11M64 98l2-8" colour={GREEN} width={2.6} />
    </Drawing>
  );
}
