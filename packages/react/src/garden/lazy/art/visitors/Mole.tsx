import type { ReactElement } from 'react';
import { FEATURES, LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Floret, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, GAUZE, GOLD, PINK, ROSE, TAN, WHITE } from '../parts/palette';
import { Dots, Drawing, Limb, Line, Oval, Pair, Shape } from '../parts/shapes';

const FUR = '#857694';

/** Just up from below, in his spectacles. */
export function Mole(): ReactElement {
  return (
    <Drawing>
      <Moving how="sway" from={[50, 86]}>
        <Line d="M50 16l-3-7M51 16l3-8" colour={FUR} width={2.2} />
        <Shape d="M22 86C20 46 24 14 50 14S80 46 78 86z" fill={FUR} lit={[38, 26]} />
        <ellipse cx={50} cy={78} rx={16} ry={16} fill={LIGHT} />
        <ellipse cx={50} cy={51} rx={13} ry={10} fill="#e9d9e0" />
        <Pair>
          <circle cx={39} cy={36} r={8.5} fill={GAUZE} stroke={GOLD} strokeWidth={2} />
          <Line d="M50 35h-2M30 35l-3-1" colour={GOLD} width={2} />
          <Line d="M37 51l-19-2M37 54l-18 4" colour={TAN} width={1} />
        </Pair>
        <Face at={[50, 37]} gap={10} size={1.05} mouth="none" />
        <Line d="M44 54q6 6 12 0" colour={FEATURES} width={1.6} />
        <Oval at={[50, 46]} rx={6.5} ry={5} fill={ROSE} />
      </Moving>
      <Shape
        d="M2 98Q4 88 14 85Q18 75 30 78Q40 74 50 79Q62 74 72 78Q84 76 87 86Q97 88 98 98Q50 101 2 98z"
        fill={BROWN}
        lit={[40, 84]}
      />
      <Dots at="20 92,44 89,60 94,80 92,34 95" colour={TAN} size={3} />
      <Pair>
        <Limb d="M23 76l-3 7M28 77l-1 8M33 76l2 7" colour={PINK} width={3.2} />
        <ellipse cx={28} cy={75} rx={8} ry={6} fill={PINK} />
      </Pair>
      <Stem d="M89 88q2-6 1-12" width={1.4} />
      <Floret at={[90, 73]} size={0.7} fill={WHITE} />
    </Drawing>
  );
}
