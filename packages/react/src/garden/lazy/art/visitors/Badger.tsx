import type { ReactElement } from 'react';
import { FEATURES, LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { BROWN, CHARCOAL, CREAM, ORANGE, RED, WHITE } from '../parts/palette';
import { Dots, Drawing, Limb, Line, Oval, Pair, Shape } from '../parts/shapes';

const FUR = '#9b97ab';

/** Out at dusk, with his scarf and lantern. */
export function Badger(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[88, 56]}>
        <Dots at="87 75" colour="#ffd23f44" size={25} />
        <Line d="M83 66q4-17 8 0" colour={BROWN} width={1.6} />
        <Shape d="M81 68h12l1 14H80z" fill="#ffec8f" />
        <Shape d="M79 68q8-8 16 0zM79 82h16v3H79z" fill={RED} />
        <path d="M87 71q6 8 0 9q-6-1 0-9z" fill={ORANGE} />
      </Moving>
      <Limb d="M64 62q12 2 22-6" colour={CHARCOAL} width={8} />
      <Oval at={[44, 72]} rx={28} ry={25} fill={FUR} />
      <ellipse cx={44} cy={78} rx={16} ry={16} fill={LIGHT} />
      <Limb d="M22 62q-6 10 2 17M25 95h9M54 95h9" colour={CHARCOAL} width={8} />
      <Shape d="M51 56l10-2l4 22l-11 2z" fill={RED} />
      <Limb d="M26 51q18 13 36 0" colour={RED} width={7} />
      <Line d="M54 68l8-1M55 73l8-1" colour={CREAM} width={1.8} />
      <Pair x={44}>
        <Oval at={[23, 12]} rx={8} fill={WHITE} />
        <Dots at="24 13" colour={CHARCOAL} size={10} />
      </Pair>
      <Shape
        d="M44 6C62 6 70 20 72 34C70 46 54 55 44 55S18 46 16 34C18 20 26 6 44 6z"
        fill={WHITE}
        lit={[38, 16]}
      />
      <Pair x={44}>
        <path d="M37 7Q30 9 25 14C20 28 28 40 39 44Q42 24 37 7z" fill={CHARCOAL} />
        <Dots at="33 29" colour={WHITE} size={10.5} />
      </Pair>
      <Face at={[44, 29]} size={1.3} gap={8.2} mouth="none" />
      <ellipse cx={44} cy={42} rx={5.5} ry={4} fill={FEATURES} />
      <Line d="M37 46c1 5 7 4 7-1c0 5 6 6 7 1" colour={FEATURES} />
    </Drawing>
  );
}
