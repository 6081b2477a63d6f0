import type { ReactElement } from 'react';
import { Face, Feelers } from '../parts/Face';
import { Leaf } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BROWN, ORANGE, PINE, RED, TEAL, WHITE, YELLOW } from '../parts/palette';
import { Dots, Drawing, Line, Oval, type Point } from '../parts/shapes';

const RINGS: readonly Point[] = [
  [12, 82],
  [24, 73],
  [39, 74],
  [53, 81],
  [68, 77],
  [74, 61],
];

/** Never far from his lunch, and striped so that he shows on the lawn. */
export function Caterpillar(): ReactElement {
  return (
    <Drawing>
      <Line d="M11 88v8M24 82v14M39 84v12M53 88v8M68 86v10" colour={BROWN} width={2.6} />
      <Line d="M11 97h3M24 97h3M39 97h3M53 97h3M68 97h3" colour={RED} width={5} />
      {RINGS.map((at, index) => (
        <g key={index}>
          <Oval at={at} rx={10.5 + index * 0.7} fill={index % 2 ? YELLOW : TEAL} />
          <Dots at={`${at[0] - 3} ${at[1] - 3}`} colour={index % 2 ? ORANGE : WHITE} size={5} />
        </g>
      ))}
      <Moving how="sway" from={[74, 58]}>
        <Feelers at={[69, 17]} turn={-8} tip={RED} />
        <Oval at={[72, 36]} rx={22} ry={20} fill="#d3ee6e" />
        <Face at={[73, 34]} size={1.25} turn={-6} mouth="laugh" />
      </Moving>
      <Leaf at={[85, 76]} turn={18} size={0.85} fill={PINE} />
      <Line d="M76 66q3 7 9 8" colour={BROWN} width={2.6} />
    </Drawing>
  );
}
