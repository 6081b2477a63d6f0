import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Floret, Leaf } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { CREAM, ROSE, WHITE } from '../parts/palette';
import { Drawing, Limb, Line, Oval, Shape } from '../parts/shapes';

const SKIN = '#f8dc9c';

export function Snail(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[80, 46]}>
        <Limb d="M74 46Q74 34 69 27M86 46Q87 34 92 28" colour={SKIN} />
        <Oval at={[69, 26]} rx={4} fill={ROSE} />
        <Oval at={[92, 27]} rx={4} fill={ROSE} />
      </Moving>
      <Shape
        d="M2 97Q14 84 40 84Q62 84 62 60C62 36 98 36 98 60C98 70 93 74 92 82Q90 99 70 99H8Q1 99 2 97z"
        fill={SKIN}
        lit={[74, 84]}
      />
      <Moving how="sway" from={[36, 88]}>
        <Oval at={[35, 59]} rx={31} fill="#f2835e" />
        <Line
          d="M54 80C68 58 52 35 34 37C14 39 10 66 26 75C40 82 53 68 47 56C42 47 29 50 29 59Q31 66 38 62"
          colour={CREAM}
          width={4}
        />
        <Line d="M12 46q4-9 13-13" colour={LIGHT} width={2.5} />
        <Leaf at={[36, 29]} turn={-55} size={0.5} />
        <Floret at={[38, 25]} size={0.8} fill={WHITE} />
      </Moving>
      <Face at={[81, 58]} gap={6.5} size={1.05} />
    </Drawing>
  );
}
