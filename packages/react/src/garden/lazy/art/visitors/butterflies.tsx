import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face, Feelers } from '../parts/Face';
import { Floret } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BLUE, CREAM, ORANGE, PINK, PURPLE, ROSE, WATER, WHITE, YELLOW } from '../parts/palette';
import { Dots, Drawing, Line, Oval, Pair, Shape } from '../parts/shapes';

function body(fill: string, look: 'open' | 'dreamy'): ReactElement {
  return (
    <>
      <Oval at={[50, 66]} rx={7} ry={23} fill={fill} />
      <Line d="M45 62q5 3 10 0M45 70q5 3 10 0M46 78q4 2 8 0" colour={LIGHT} width={2} />
      <Feelers at={[50, 23]} size={1.15} tip={fill} />
      <Oval at={[50, 38]} rx={16} ry={15} fill="#ffe3a8" />
      <Face at={[50, 37]} size={0.95} gap={6.5} look={look} />
    </>
  );
}

export function Butterfly(): ReactElement {
  return (
    <Drawing>
      <Moving how="flap" from={[50, 55]}>
        <Pair>
          <Shape d="M52 57C72 52 92 62 90 80C88 100 58 104 52 66z" fill={ROSE} lit={[62, 62]} />
          <Dots at="73 77" colour={CREAM} size={17} />
          <Dots at="73 77" colour={PURPLE} size={9} />
          <Shape d="M52 52C58 22 80 6 93 13C104 22 98 54 82 61Q66 66 52 58z" fill={ORANGE} lit={[72, 34]} />
          <path d="M55 54C62 32 78 19 87 23C94 30 89 50 78 55Q66 59 55 54z" fill={YELLOW} />
          <Dots at="80 36" colour={WHITE} size={14} />
          <Dots at="80 36" colour={BLUE} size={8} />
          <Dots at="83 16,91 18,95 27,94 37,91 47,85 85,77 90" colour={WHITE} size={3} />
        </Pair>
      </Moving>
      {body(PURPLE, 'open')}
    </Drawing>
  );
}

/** A dreamer, whose pointed wings and long tails tell her from her cousin. */
export function BlueButterfly(): ReactElement {
  return (
    <Drawing>
      <Moving how="flap" from={[50, 55]}>
        <Pair>
          <Shape
            d="M52 54Q80 46 87 62q2 7-4 9q2 7-4 9Q79 88 86 94q1 7-6 4Q73 92 70 84Q56 84 52 64z"
            fill="#7f7bf0"
          />
          <path d="M54 58Q74 54 78 64Q76 76 68 77Q58 74 54 58z" fill={WATER} />
          <Dots at="69 68,82 95" colour={YELLOW} size={5} />
          <Shape
            d="M52 50C58 26 78 10 98 8q3 10-3 16q3 9-4 14q2 9-6 12q-2 8-12 8H52z"
            fill="#3f8ff0"
            lit={[72, 32]}
          />
          <path d="M54 52C62 32 76 20 90 17Q86 44 72 52z" fill={WATER} />
          <Line d="M60 50L83 25M66 48l13-6" colour={WHITE} />
          <Dots at="94 13,90 28,86 40,80 50" colour={WHITE} size={3.2} />
        </Pair>
      </Moving>
      {body('#5f6fd8', 'dreamy')}
      <Floret at={[61, 26]} size={0.6} fill={PINK} />
    </Drawing>
  );
}
