import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { LilyPad, Pool } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { YELLOW } from '../parts/palette';
import { At, Drawing, Fan, Line, Oval, Pair, Shape } from '../parts/shapes';

const PETAL_SHAPE = 'M0 0C-16-12-12-34 0-46C12-34 16-12 0 0z';

export function WaterLily(): ReactElement {
  return (
    <Drawing>
      <Pool />
      <LilyPad />
      <At at={[50, 84]}>
        <Moving how="sway">
          <g transform="scale(1 1.25)">
            <Fan turns={[-52, 52, -26, 26, 0]}>
              <Shape d={PETAL_SHAPE} fill="#fb8fb4" />
              <Line d="M0-30v-9" colour={LIGHT} width={2} />
            </Fan>
          </g>
          <g transform="scale(.9)">
            <Fan turns={[-82, 82, -52, 52]}>
              <Shape d={PETAL_SHAPE} fill="#ffd3e0" lit={[0, -36]} />
            </Fan>
          </g>
          <Oval at={[0, -16]} rx={16} ry={15} fill={YELLOW} />
          <Face at={[0, -18]} size={0.85} look="dreamy" />
          <Pair x={0}>
            <Shape d="M0 3Q-18 4-24-12Q-6-12 0 3z" fill="#ffe9ef" />
          </Pair>
        </Moving>
      </At>
    </Drawing>
  );
}
