import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { BROWN, CREAM, GOLD, PINK, YELLOW } from '../parts/palette';
import { Dots, Drawing, Limb, Line, Oval, Pair, Shape } from '../parts/shapes';

const FUR = '#d2ab88';

/** Holding a crumb of cheese, which is a feast to her. */
export function Mouse(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[66, 90]}>
        <Limb d="M64 92C92 98 98 80 89 72S86 56 95 57" colour={PINK} width={2.6} />
      </Moving>
      <Oval at={[48, 76]} rx={21} fill={FUR} />
      <ellipse cx={48} cy={80} rx={13} ry={15} fill={CREAM} />
      <Pair x={48}>
        <Oval at={[36, 96]} rx={8} ry={3.5} fill={PINK} />
        <Moving how="sway" from={[34, 32]}>
          <Oval at={[23, 21]} rx={18} fill={FUR} />
          <Dots at="24 22" colour={PINK} size={24} />
        </Moving>
      </Pair>
      <Shape
        d="M48 22C64 22 73 36 73 46C73 58 58 65 48 65S23 58 23 46C23 36 32 22 48 22z"
        fill={FUR}
        lit={[40, 30]}
      />
      <ellipse cx={48} cy={54} rx={11} ry={8.5} fill={CREAM} />
      <Face at={[48, 44]} size={1.3} gap={8} mouth="muzzle" />
      <Shape d="M37 75L55 68l5 7v12H37z" fill={YELLOW} />
      <Line d="M38 75h21" colour={GOLD} />
      <Dots at="44 80,53 83,54 78" colour={GOLD} size={3.4} />
      <Pair x={48}>
        <Line d="M29 53l-14-1M30 57l-13 4" colour={BROWN} width={1} />
        <Limb d="M30 71q0 8 7 9" colour={FUR} width={5} />
      </Pair>
    </Drawing>
  );
}
