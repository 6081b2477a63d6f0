import type { ReactElement } from 'react';
import { FEATURES, LIGHT, SHADE } from '../../../colours';
import { Face, Feelers } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { CHARCOAL, CREAM, RED, YELLOW } from '../parts/palette';
import { At, Dots, Drawing, Line, Oval, Shape } from '../parts/shapes';

/** Out for a walk in her yellow boots. */
export function Ladybird(): ReactElement {
  return (
    <Drawing>
      {[17, 35, 53].map((x) => (
        <At key={x} at={[x, 84]} turn={(35 - x) / 2}>
          <Line d="M0-4v12" colour={CHARCOAL} width={3.6} />
          <Shape d="M-3 6h6v3q7 0 7 6H-3z" fill={YELLOW} />
        </At>
      ))}
      <Oval at={[40, 77]} rx={32} ry={9} fill={CHARCOAL} />
      <Moving how="sway" from={[66, 60]}>
        <Shape d="M3 74C1 42 20 25 41 25S78 42 76 74Q40 88 3 74z" fill={RED} lit={[26, 32]} />
        <Line d="M58 36Q24 34 8 75" colour={SHADE} width={2} />
        <Dots at="29 65,47 50" colour={FEATURES} size={13} />
        <Dots at="15 51,45 73,36 32" colour={FEATURES} size={8.5} />
        <Line d="M18 40q3-5 8-7" colour={LIGHT} width={3.5} />
      </Moving>
      <Feelers at={[79, 42]} turn={8} size={1.15} tip={RED} />
      <Oval at={[76, 63]} rx={22} fill={CHARCOAL} />
      <path d="M78 53C86 44 96 53 96 65C96 77 87 83 77 83S59 77 59 66C59 53 70 44 78 53z" fill={CREAM} />
      <Face at={[78, 64]} size={1.15} />
    </Drawing>
  );
}
