import type { ReactElement } from 'react';
import { FEATURES, LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Floret, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, GAUZE, GOLD, ORANGE, PINK, TAN, WHITE, YELLOW } from '../parts/palette';
import { At, Dots, Drawing, Limb, Line, Oval, Pair, Shape } from '../parts/shapes';

const FUR = '#857694';

/** Just up from below, in his hard hat and spectacles. */
export function Mole(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[70, 66]}>
        <Limb d="M70 66q12-2 16-14" colour={FUR} width={10} />
        <Limb d="M83 45l-2-7M88 44l1-8M92 47l4-6" colour={PINK} width={3.2} />
        <ellipse cx={87} cy={48} rx={7.5} ry={6.5} fill={PINK} />
      </Moving>

      <Shape d="M15 88Q14 68 21 57C12 36 26 18 47 18S82 36 73 57Q80 68 79 88z" fill={FUR} lit={[38, 34]} />
      <ellipse cx={47} cy={80} rx={16} ry={14} fill={LIGHT} />
      <ellipse cx={47} cy={52} rx={13} ry={9} fill="#f3e2e4" />
      <Pair x={47}>
        <circle cx={36} cy={38} r={8.5} fill={GAUZE} stroke={GOLD} strokeWidth={2} />
        <Line d="M47 37h-2M27 37l-6-1" colour={GOLD} width={2} />
        <Line d="M33 52l-20-1M34 55l-19 5" colour={TAN} width={1} />
      </Pair>
      <Face at={[47, 39]} gap={8.5} size={1.25} look="laughing" mouth="none" />
      <Line d="M41 54q6 6 12 0" colour={FEATURES} width={1.6} />
      <Shape d="M42 46q5-3 10 0q0 5-5 6q-5-1-5-6z" fill={PINK} />
      <At at={[45, 24]} turn={-7}>
        <Moving how="hop">
          <Shape d="M-21-1C-21-27 21-27 21-1z" fill={YELLOW} lit={[-8, -14]} />
          <Limb d="M-26 0Q0-4 26 0" colour={YELLOW} width={3.6} />
          <Oval at={[0, -12]} rx={6} fill={ORANGE} />
          <Dots at="0 -12" colour={WHITE} size={7.5} />
        </Moving>
      </At>
      <Shape
        d="M2 98Q4 88 12 85Q16 75 30 78Q40 74 50 79Q62 74 72 78Q84 76 87 86Q97 88 98 98Q50 101 2 98z"
        fill={BROWN}
        lit={[40, 84]}
      />
      <Dots at="20 92,44 89,60 94,80 92,34 95" colour={TAN} size={3} />
      <Limb d="M21 76l-3 7M26 77l-1 8M31 76l2 7" colour={PINK} width={3.2} />
      <ellipse cx={26} cy={75} rx={8} ry={6} fill={PINK} />
      <Stem d="M72 92q2-5 1-9" width={1.4} />
      <Floret at={[73, 81]} size={0.7} fill={WHITE} />
    </Drawing>
  );
}
