import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Leaf } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, deepen, PINE, PINK, ROSE } from '../parts/palette';
import { around, At, Dots, Drawing, Fan, Limb, Line, scallops, Shape, type Point } from '../parts/shapes';

function bloom(at: Point, size: number, fill: string): ReactElement {
  return (
    <At at={at} size={size}>
      <Moving how="wag">
        <Shape d={scallops(15, 15, 6)} fill={fill} lit={[-6, -8]} />
        <g transform="rotate(30)">
          <Shape d={scallops(10, 10, 5)} fill={fill} />
        </g>
        <Dots at="0 0" colour={LIGHT} size={15} />
        <Line d="M0 0c3-2 3 4-1 4c-6-1-4-9 2-9c5 1 7 5 5 9" colour={deepen(fill, 0.4)} />
      </Moving>
    </At>
  );
}

/** A rose tree, clipped round and grown in a pot. */
export function Rose(): ReactElement {
  return (
    <Drawing>
      <Limb d="M50 82Q46 68 50 52" colour={BROWN} width={3.5} />
      <At at={[50, 36]}>
        <Fan turns={around(11, 16)}>
          <Leaf at={[0, -14]} turn={0} size={0.72} />
        </Fan>
        <Dots at="0 0" colour={PINE} size={50} />
      </At>
      {bloom([32, 42], 0.8, PINK)}
      {bloom([68, 44], 0.8, ROSE)}
      {bloom([51, 23], 0.98, '#f04f6c')}
      <Shape d="M36 82h28l-4 17H40z" fill="#e0825a" lit={[42, 86]} />
      <Shape d="M33 76h34v7H33z" fill="#e0825a" />
      <Face at={[50, 89]} size={0.6} />
    </Drawing>
  );
}
