import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Blade, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { PURPLE } from '../parts/palette';
import { At, Dots, Drawing, Limb } from '../parts/shapes';

export function Lavender(): ReactElement {
  return (
    <Drawing>
      <At at={[50, 98]}>
        <Moving how="sway">
          {[-30, 30, -15, 15, 0].map((turn) => (
            <At key={turn} at={[0, 0]} turn={turn} size={1 - Math.abs(turn) / 300}>
              <Stem d="M0-2V-56" width={1.6} />
              <Limb
                d="M-4-56l4 4l4-4M-4.5-65l4.5 4l4.5-4M-4-74l4 4l4-4M-3-82l3 3l3-3M0-88v-4"
                colour={turn % 30 ? '#b795f7' : PURPLE}
                width={5.5}
              />
              <Dots at="-4 -57,-4.5 -66,-4 -75,-3 -83,0 -92" colour={LIGHT} size={3} />
            </At>
          ))}
        </Moving>
      </At>
      {[-72, 56, -48, 30].map((turn) => (
        <Blade key={turn} at={[50, 97]} turn={turn} size={0.68} fill="#7fb894" />
      ))}
    </Drawing>
  );
}
