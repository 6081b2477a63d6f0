import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { CREAM, RED, TAN } from '../parts/palette';
import { At, Dots, Drawing, Limb, Line, Oval, Shape } from '../parts/shapes';

const SKIN = '#bfd670';

/** In no hurry, under his sun hat. */
export function Tortoise(): ReactElement {
  return (
    <Drawing>
      <Shape d="M12 78L1 86q9 2 15-2z" fill={SKIN} />
      <Limb d="M30 84v9M62 84l3 9" colour="#9db85a" width={10} />
      <Moving how="sway" from={[66, 78]}>
        <Limb d="M64 77Q79 76 80 60" colour={SKIN} width={13} />
        <Oval at={[81, 54]} rx={17} ry={16} fill={SKIN} />
        <Face at={[83, 54]} gap={6.5} size={0.95} />
        <At at={[79, 41]} turn={-10}>
          <Oval at={[0, 0]} rx={19} ry={4} fill="#f6cd6b" />
          <Shape d="M-10-1C-11-17 11-17 10-1Q0 2-10-1z" fill="#f6cd6b" />
          <Line d="M-9-3q9 3 18 0" colour={RED} width={3} />
        </At>
      </Moving>
      <Limb d="M19 82l-2 11M51 84v9" colour={SKIN} width={11} />
      <Dots at="14 96,18 97,22 96,48 97,52 97,55 96" colour={CREAM} size={2.6} />
      <Shape d="M7 78C6 50 22 38 38 38S69 50 69 78Q38 86 7 78z" fill="#b5763f" lit={[28, 44]} />
      <path
        d="M31 53l13-1l6 11l-6 11H31l-6-11zM11 73q0-8 2-11l8 2l5 10zM65 73q0-8-2-11l-9 2l-5 10zM15 58q4-9 11-13l2 6l-6 9zM61 58q-4-9-11-13l-2 6l5 9zM30 43q8-3 16 0l-2 5H32z"
        fill="#eab764"
      />
      <Limb d="M7 79Q38 87 69 79" colour={TAN} width={6} />
    </Drawing>
  );
}
