import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { GREEN, WATER, YELLOW } from './palette';
import { around, At, Dots, Fan, Limb, Line, Shape, type Point } from './shapes';

type LeafProps = { at: Point; turn: number; size?: number; fill?: string };

/** A leaf 30 long, which points upwards from its stalk until it is turned. */
export function Leaf({ fill = GREEN, ...place }: LeafProps): ReactElement {
  return (
    <At {...place}>
      <Shape d="M0 0C-12-6-10-22 0-30C10-22 12-6 0 0z" fill={fill} lit={[-6, -14]} />
      <Line d="M0-2v-21M0-8l-4-4M0-13l4-4" colour={LIGHT} width={1.2} />
    </At>
  );
}

/** The long thin leaf of a bulb, 50 long, which leans to the right. */
export function Blade({ fill = GREEN, ...place }: LeafProps): ReactElement {
  return (
    <At {...place}>
      <Shape d="M-1 0C-7-18-3-38 9-50C7-34 10-14 2 0z" fill={fill} lit={[-1, -26]} />
      <Line d="M0-6Q0-26 4-38" colour={LIGHT} width={1.2} />
    </At>
  );
}

export function Stem({ d, width = 2.8 }: { d: string; width?: number }): ReactElement {
  return <Limb d={d} colour={GREEN} width={width} />;
}

/** A small flower of five round petals. */
export function Floret({
  fill,
  ...place
}: {
  at: Point;
  size?: number;
  turn?: number;
  fill: string;
}): ReactElement {
  return (
    <At {...place}>
      <Fan turns={around(5)}>
        <Shape d="M0 0C-8-5-4-10 0-10S8-5 0 0z" fill={fill} />
      </Fan>
      <Dots at="0 0" colour={YELLOW} size={5.5} />
    </At>
  );
}

/** The water under whatever floats, so that it can be put anywhere. */
export function Pool(): ReactElement {
  return (
    <>
      <ellipse cx={50} cy={89} rx={49} ry={11} fill={WATER} />
      <Line d="M7 89q3 4 11 5M82 95q7-1 11-5" colour="#ffffffbb" />
    </>
  );
}

export function LilyPad(): ReactElement {
  return (
    <Shape
      d="M66 95C40 100 11 95 11 87S34 77 50 77S89 79 89 87Q89 91 79 93L62 88z"
      fill="#3c9c5c"
      lit={[40, 79]}
    />
  );
}
