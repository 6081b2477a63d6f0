import type { ReactElement } from 'react';
import { FEATURES } from '../../../colours';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { COCOA, CREAM, deepen, ORANGE, WHITE } from '../parts/palette';
import { At, Dots, Drawing, Limb, Line, Oval, Pair, Shape } from '../parts/shapes';

/** A cub, sitting with his head on one side. */
export function Fox(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[58, 92]}>
        <Shape d="M54 97C88 104 104 76 92 46C72 52 76 74 54 80z" fill={ORANGE} lit={[80, 74]} />
        <Shape d="M92 46Q98 60 96 72l-6-6l-4 6l-3-8l-8 2Q78 52 92 46z" fill={WHITE} />
      </Moving>
      <Pair x={41}>
        <Oval at={[26, 87]} rx={10} ry={11} fill={ORANGE} />
        <Limb d="M18 96h8" colour={COCOA} width={5} />
      </Pair>
      <Shape d="M29 54Q20 80 29 97H53Q62 80 53 54z" fill={ORANGE} lit={[36, 66]} />
      <path d="M29 58H53Q54 72 46 76L41 83L36 76Q28 72 29 58z" fill={WHITE} />
      <Line d="M29 78l1 14M53 78l-1 14M41 86v8" colour={deepen(ORANGE, 0.3)} width={1.1} />
      <Pair x={41}>
        <Shape d="M30 89q5 2 10 0v8q-1 2-6 2t-5-4z" fill={COCOA} />
      </Pair>
      <Moving how="sway" from={[41, 58]}>
        <At at={[41, 40]} turn={-7}>
          <Pair x={0}>
            <Shape d="M-25-6Q-31-22-26-37Q-12-32-5-19z" fill={ORANGE} />
            <path d="M-22-12Q-26-22-23-30Q-15-26-11-19z" fill={COCOA} />
          </Pair>
          <Shape
            d="M0-22C16-22 25-13 27-2L35 5l-6 2l3 4Q14 23 0 23T-32 11l3-4l-6-2L-27-2C-25-13-16-22 0-22z"
            fill={ORANGE}
            lit={[-8, -12]}
          />
          <path
            d="M0 10C6 8 8-4 20-1Q28 2 30 11Q14 22.5 0 22.5T-30 11Q-28 2-20-1C-8-4-6 8 0 10z"
            fill={WHITE}
          />
          <Face at={[0, 1]} size={1.25} gap={9.5} mouth="none" />
          <Dots at="-11 -9,11 -9" colour={CREAM} size={3.4} />
          <ellipse cy={11} rx={4.4} ry={3.2} fill={FEATURES} />
          <Line d="M-7 14c1 5 7 4 7-1c0 5 6 6 7 1" colour={FEATURES} />
        </At>
      </Moving>
    </Drawing>
  );
}
