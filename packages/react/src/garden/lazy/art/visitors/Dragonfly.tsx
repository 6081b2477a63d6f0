import type { ReactElement } from 'react';
import { FEATURES } from '../../../colours';
import { Cheek, Eye } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { BLUE, GAUZE, PURPLE, TEAL, WATER, WHITE } from '../parts/palette';
import { Dots, Drawing, Line, Oval, Pair, Shape } from '../parts/shapes';

export function Dragonfly(): ReactElement {
  return (
    <Drawing>
      <Moving how="flap" from={[50, 48]}>
        <Pair>
          <Shape d="M52 50C68 50 95 61 92 70C87 78 62 62 52 52z" fill="#e6dcff" lit={[70, 55]} />
          <Shape d="M52 46C64 30 96 20 99 33C100 47 70 50 52 48z" fill={GAUZE} lit={[76, 33]} />
          <Line d="M58 45L92 33M72 40l6-8M76 39l8 3M58 53l27 14M72 60l7 0" colour={WATER} width={1.1} />
          <Dots at="92 30,87 68" colour={PURPLE} size={3.5} />
        </Pair>
      </Moving>
      <Moving how="wag" from={[50, 54]}>
        {[
          [61, 94],
          [55, 88],
          [52, 80],
          [50, 72],
          [50, 63],
        ].map(([x = 0, y = 0], index) => (
          <Oval key={y} at={[x, y]} rx={4.4 + index * 0.5} ry={5.6} fill={index % 2 ? BLUE : TEAL} />
        ))}
      </Moving>
      <Oval at={[50, 48]} rx={9.5} ry={12} fill={BLUE} />
      <Oval at={[50, 26]} rx={19} ry={16} fill="#5fd6c6" />
      <Pair>
        <Oval at={[40, 17]} rx={10} fill={TEAL} />
        <Dots at="40 18" colour={WHITE} size={15} />
        <Cheek at={[38, 31]} size={5} />
      </Pair>
      <Eye at={[41, 18]} size={1.35} />
      <Eye at={[59, 18]} size={1.35} />
      <Line d="M44 32q6 6 12 0" colour={FEATURES} width={1.6} />
    </Drawing>
  );
}
