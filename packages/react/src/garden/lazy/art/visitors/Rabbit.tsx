import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Leaf } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { ORANGE, PINK, WHITE } from '../parts/palette';
import { At, Dots, Drawing, Limb, Oval, Pair, scallops, Shape } from '../parts/shapes';

const FUR = '#e3d3c6';

/** One ear up and one ear down. */
export function Rabbit(): ReactElement {
  return (
    <Drawing>
      <At at={[74, 86]}>
        <Moving how="wag" from={[-8, 0]}>
          <Shape d={scallops(7.5, 7.5, 8)} fill={WHITE} />
        </Moving>
      </At>
      <Oval at={[50, 79]} rx={21} ry={19} fill={FUR} />
      <ellipse cx={50} cy={82} rx={12} ry={14} fill={WHITE} />
      <Moving how="wag" from={[42, 36]}>
        <Shape d="M38 38C24 24 24 2 33 1S50 22 47 36z" fill={FUR} lit={[34, 10]} />
        <path d="M40 33C32 24 30 9 34 8S44 22 43 33z" fill={PINK} />
      </Moving>
      <Moving how="sway" from={[58, 36]}>
        <Shape d="M53 36C52 20 58 7 67 8C74 12 70 28 62 38z" fill={FUR} />
        <path d="M57 33Q57 18 64 14Q67 24 60 34z" fill={PINK} />
        <Shape d="M63 9C72 3 86 16 85 28C76 30 66 20 63 9z" fill={FUR} lit={[70, 11]} />
      </Moving>
      <Shape
        d="M50 30C64 30 70 39 72 48C78 62 64 69 50 69S22 62 28 48C30 39 36 30 50 30z"
        fill={FUR}
        lit={[42, 38]}
      />
      <ellipse cx={50} cy={58} rx={10} ry={8} fill={WHITE} />
      <Shape d="M47.5 59h5v5h-5z" fill={WHITE} />
      <Face at={[50, 49]} size={1.15} gap={9} mouth="muzzle" />
      <Pair>
        <Oval at={[32, 92]} rx={10} ry={7} turn={25} fill={FUR} />
        <Dots at="34 93" colour={PINK} size={6} />
        <Dots at="27 88,26 92,31 88" colour={PINK} size={2.4} />
      </Pair>
      <Leaf at={[30, 68]} turn={-60} size={0.5} />
      <Leaf at={[30, 68]} turn={-100} size={0.5} />
      <Shape d="M33 65Q48 72 60 85Q42 82 28 73Q27 66 33 65z" fill={ORANGE} lit={[33, 67]} />
      <Limb d="M35 79l4-1M66 73q-3 6-10 6" colour={FUR} width={6} />
    </Drawing>
  );
}
