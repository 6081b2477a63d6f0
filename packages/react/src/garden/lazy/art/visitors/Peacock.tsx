import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { CREAM, GOLD, ROSE, TEAL, WATER, WHITE, YELLOW } from '../parts/palette';
import { At, Dots, Drawing, Fan, Line, Oval, Pair, Shape } from '../parts/shapes';

const PLUMAGE = '#3577e0';

function feather(fill: string): ReactElement {
  return (
    <>
      <Shape d="M0 0L-4-29C-12-37-7-47 0-47S12-37 4-29z" fill={fill} />
      <ellipse cy={-38} rx={5.6} ry={6.6} fill={YELLOW} />
      <Dots at="0 -37.5" colour={WATER} size={7.5} />
      <Dots at="0 -37" colour="#4a3fc0" size={4.4} />
    </>
  );
}

/** The last to come, and he knows it. */
export function Peacock(): ReactElement {
  return (
    <Drawing>
      <At at={[50, 64]}>
        <Moving how="sway">
          <g transform="scale(1.05 1.3)">
            <Fan turns={[-115, 115, -92, 92, -69, 69, -46, 46, -23, 23, 0]}>{feather('#2fa872')}</Fan>
          </g>
          <g transform="scale(.72 .9)">
            <Fan turns={[-104, 104, -80, 80, -57, 57, -34, 34]}>{feather('#7fd36a')}</Fan>
          </g>
        </Moving>
      </At>
      <Pair>
        <Line d="M45 88v10m-4 1l4-2l3 2" colour={GOLD} width={2.2} />
        <Shape d="M40 66C28 70 28 84 32 88Q44 86 46 74z" fill={TEAL} />
      </Pair>
      <Shape
        d="M44 52C45 64 36 68 36 78C36 95 64 95 64 78C64 68 55 64 56 52z"
        fill={PLUMAGE}
        lit={[46, 66]}
      />
      <Line d="M44 74q2 3 4 0M52 74q2 3 4 0M48 81q2 3 4 0" colour={WATER} />
      <Line d="M50 38v-9M48 38l-4-7M52 38l4-7" colour={CREAM} width={1.6} />
      <Dots at="50 28,43.5 30,56.5 30" colour={ROSE} size={4.4} />
      <Oval at={[50, 48]} rx={13} ry={12} fill={PLUMAGE} />
      <Dots at="44.5 47,55.5 47" colour={WHITE} size={8.6} />
      <Face at={[50, 47]} size={0.95} gap={5.6} mouth="none" />
      <Shape d="M47 52q3-3 6 0l-3 5z" fill={GOLD} />
    </Drawing>
  );
}
