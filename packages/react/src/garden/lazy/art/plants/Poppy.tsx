import type { ReactElement } from 'react';
import { FEATURES, LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { GREEN, LIME, RED } from '../parts/palette';
import { around, At, Dots, Drawing, Fan, Line, Oval, Pair, Shape } from '../parts/shapes';

export function Poppy(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[52, 98]}>
        <Stem d="M52 97C66 80 66 54 78 55Q85 56 85 64" width={2} />
        <Dots at="85 76" colour={RED} size={7} />
        <Oval at={[85, 69]} rx={6} ry={7.5} fill={LIME} />
      </Moving>
      <Moving how="sway" from={[50, 98]}>
        <Stem d="M50 97C54 78 38 66 42 40" />
        <At at={[42, 31]} turn={-10}>
          {['#d93a3c', '#f5554a'].map((fill, row) => (
            <Fan key={fill} turns={around(2, row * 90)}>
              <Shape
                d="M0 4C-22 0-28-18-16-25Q-10-31-2-28Q8-32 15-25C28-18 22 0 0 4z"
                fill={fill}
                lit={[0, -8]}
              />
              <Line d="M-9-19l-2-4M0-20v-4M9-19l2-4" colour={LIGHT} />
            </Fan>
          ))}
          <Fan turns={around(12)}>
            <Dots at="0 -13.5" colour={FEATURES} size={4} />
          </Fan>
          <Dots at="0 0" colour={FEATURES} size={25} />
          <Dots at="0 0" colour="#dcebad" size={21} />
          <Face at={[0, -1]} size={0.62} gap={6.5} />
        </At>
      </Moving>
      <Pair>
        <Shape d="M50 99Q34 100 28 92l6-1l-11-9l9 1l-6-11l11 6l1-5Q48 84 50 99z" fill={GREEN} />
      </Pair>
    </Drawing>
  );
}
