import type { ReactElement } from 'react';
import { FEATURES } from '../../../colours';
import { Cheek, Eye } from '../parts/Face';
import { LilyPad, Pool } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { PINE, WHITE } from '../parts/palette';
import { Dots, Drawing, Limb, Oval, Pair, Shape } from '../parts/shapes';

const SKIN = '#8fd14f';

export function Frog(): ReactElement {
  return (
    <Drawing>
      <Pool />
      <LilyPad />
      <Moving how="hop">
        <Pair>
          <Oval at={[26, 72]} rx={10} ry={15} turn={-28} fill="#74bd45" />
          <Limb d="M29 85l-13-2M29 85l-12 3" colour="#74bd45" width={3.6} />
        </Pair>
        <Oval at={[50, 66]} rx={22} ry={21} fill={SKIN} />
        <ellipse cx={50} cy={71} rx={13} ry={14} fill="#f6f7bf" />
        <Pair>
          <Limb d="M34 66q1 11 6 19l-5 4m5-4l1 5m-1-5l5 3" colour={SKIN} width={3.8} />
        </Pair>
        <Shape
          d="M21 29C15 7 42 3 45 21H55C58 3 85 7 79 29C92 46 76 60 50 60S8 46 21 29z"
          fill={SKIN}
          lit={[40, 28]}
        />
        <Pair>
          <Dots at="32 22" colour={WHITE} size={16} />
          <Cheek at={[26, 41]} size={8} />
        </Pair>
        <Eye at={[33, 22]} size={1.5} />
        <Eye at={[67, 22]} size={1.5} />
        <Dots at="47 33,53 33" colour={PINE} size={1.8} />
        <path d="M34 39Q50 43 66 39Q62 53 50 53T34 39z" fill={FEATURES} />
        <ellipse cx={50} cy={49.5} rx={7} ry={3.2} fill="#ff8a8a" />
      </Moving>
    </Drawing>
  );
}
