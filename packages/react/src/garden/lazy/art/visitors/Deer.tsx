import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Floret } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { COCOA, CREAM, PINK, WHITE } from '../parts/palette';
import { At, Dots, Drawing, Limb, Line, Pair, Shape } from '../parts/shapes';

const COAT = '#d6924f';

/** A dappled young deer, with a flower behind one ear. */
export function Deer(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[20, 58]}>
        <Shape d="M21 62Q8 58 9 45Q20 47 24 56z" fill={CREAM} />
      </Moving>
      <Limb d="M32 72l-2 12l2 12M63 72l2 24" colour="#b87840" width={4.5} />
      <Shape
        d="M17 64C17 52 30 51 42 53Q54 54 56 40H71Q73 64 64 74Q61 78 59 78L58 97H53L51 78Q40 80 31 76L25 85L25 97H20L19 83Q21 76 17 64z"
        fill={COAT}
      />
      <path d="M62 46h9Q72 62 64 72Q58 60 62 46zM33 75Q42 71 51 76Q42 80 33 75z" fill={CREAM} />
      <Line d="M22 97.5h1.5M31.5 97.5h1.5M55 97.5h1.5M64.5 97.5h1.5" colour={COCOA} width={5} />
      <Dots at="26 59,34 57,42 59,50 60,30 65,38 64,46 66" colour={CREAM} size={3.4} />
      <Moving how="sway" from={[65, 48]}>
        <At at={[66, 33]} turn={5}>
          <Pair x={0}>
            <Limb d="M6-13Q7-24 13-29M8-21l-4-6M10-24l7 0" colour="#f0d5a5" width={2.4} />
            <Shape d="M12-7C14-18 24-20 31-18C31-8 22-2 12-7z" fill={COAT} />
            <path d="M16-8Q19-16 27-15Q25-7 16-8z" fill={PINK} />
          </Pair>
          <Shape
            d="M0-16C12-16 18-8 18 1C18 10 8 18 0 18S-18 10-18 1C-18-8-12-16 0-16z"
            fill={COAT}
            lit={[-6, -8]}
          />
          <ellipse cy={10.5} rx={8.5} ry={6.5} fill={CREAM} />

          <Dots at="0 -11,-3 -8,3 -8" colour={CREAM} size={2} />
          <Face at={[0, 1]} size={1.12} gap={7.2} mouth="muzzle" />
          <Floret at={[-12, -12]} size={0.55} fill={WHITE} />
        </At>
      </Moving>
    </Drawing>
  );
}
