import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Leaf, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, GOLD, TAN, WHITE, YELLOW } from '../parts/palette';
import { around, At, Dots, Drawing, Fan, Oval, Shape, type Point } from '../parts/shapes';

function daisyHead(at: Point, size: number): ReactElement {
  return (
    <At at={at} size={size}>
      <Fan turns={around(12)}>
        <Shape d="M0-6C-8-16-6-28 0-28S8-16 0-6z" fill={WHITE} />
      </Fan>
      <Oval at={[0, 0]} rx={13} fill={YELLOW} />
      <Face at={[0, -1]} size={0.72} gap={6.5} />
    </At>
  );
}

export function Daisy(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[50, 98]}>
        <Stem d="M51 98Q60 78 78 66" width={2.2} />
        {daisyHead([79, 63], 0.6)}
      </Moving>
      <Moving how="sway" from={[50, 98]}>
        <Stem d="M49 98Q38 70 40 36" />
        {daisyHead([40, 32], 1.08)}
      </Moving>
      <Leaf at={[48, 98]} turn={-62} />
      <Leaf at={[51, 98]} turn={70} size={0.9} />
    </Drawing>
  );
}

export function Sunflower(): ReactElement {
  return (
    <Drawing>
      <Moving how="sway" from={[50, 98]}>
        <Stem d="M50 97Q47 70 50 40" width={4.5} />
        <Leaf at={[48, 90]} turn={-62} size={1.15} />
        <Leaf at={[51, 84]} turn={64} size={1.15} />
        <At at={[50, 34]}>
          {[GOLD, YELLOW].map((fill, row) => (
            <Fan key={fill} turns={around(12, row * 15)}>
              <Shape d="M0-12Q-11-22 0-33Q11-22 0-12z" fill={fill} />
            </Fan>
          ))}
          <Oval at={[0, 0]} rx={18} fill={BROWN} />
          <Dots at="0 0" colour={TAN} size={28} />
          <Face at={[0, -2]} size={0.85} gap={6.5} mouth="laugh" />
        </At>
      </Moving>
    </Drawing>
  );
}
