import type { ReactElement } from 'react';
import { FEATURES, LIGHT } from '../../../colours';
import { Cheek, Eye } from '../parts/Face';
import { Leaf } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, COCOA, PINK, RED, TAN } from '../parts/palette';
import { Dots, Drawing, Limb, Line, Oval, Shape } from '../parts/shapes';

const FUR = '#fbe3bd';
const SPINES =
  'M12 90L3 84l7-5L1 70l9-3L4 56l11 0L12 44l11 3L24 34l10 7L39 29l7 10L55 30l3 11L69 36l-1 11L78 46L72 80Q50 98 12 90z';

/** Trotting home with an apple. */
export function Hedgehog(): ReactElement {
  return (
    <Drawing>
      <Limb d="M24 88l-2 8h4M38 88v8h4M58 88l-1 8h4M69 86l3 10h4" colour={TAN} width={5} />
      <Shape d={SPINES} fill={BROWN} lit={[36, 56]} />
      <Line
        d="M20 78l-6-2M23 66l-6-4M30 56l-4-6M42 52l-2-7M33 83l-6-1M35 72l-6-3M41 63l-4-5M53 48l1-6"
        colour={TAN}
        width={2.2}
      />
      <Shape
        d="M46 74C44 56 58 47 70 50C80 53 82 64 95 66C96 80 82 92 66 92C54 92 47 84 46 74z"
        fill={FUR}
        lit={[62, 60]}
      />
      <Oval at={[52, 56]} rx={6.5} fill={FUR} />
      <Dots at="52 56" colour={PINK} size={6.5} />
      <Dots at="94 67" colour={COCOA} size={9} />
      <Dots at="95 65.5" colour={LIGHT} size={3} />
      <Cheek at={[63, 77]} size={8} />
      <Eye at={[71, 67]} size={1.35} />
      <Line d="M74 79q6 5 12-1" colour={FEATURES} width={1.6} />
      <Moving how="hop">
        <Leaf at={[36, 19]} turn={60} size={0.45} />
        <Line d="M36 22l-2-8" colour={BROWN} width={2} />
        <Shape d="M36 21C48 13 54 36 42 41Q38 41 36 41C22 44 20 15 36 21z" fill={RED} lit={[30, 24]} />
        <Line d="M29 29q0-3 2-4" colour={LIGHT} width={2.4} />
      </Moving>
    </Drawing>
  );
}
