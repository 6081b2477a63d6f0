import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face } from '../parts/Face';
import { Floret } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { COCOA, GREEN, PINE, PINK, RED, TAN, WHITE } from '../parts/palette';
import { At, Dots, Drawing, Limb, Line, scallops, Shape, type Point } from '../parts/shapes';

const BARK = '#b98252';

const APPLES: readonly Point[] = [
  [24, 40],
  [38, 20],
  [62, 17],
  [52, 38],
  [77, 37],
  [36, 53],
  [66, 54],
  [76, 94],
];

export function AppleTree(): ReactElement {
  return (
    <Drawing>
      <Shape d="M33 99Q42 92 41 58H59Q58 92 67 99z" fill={BARK} lit={[46, 80]} />
      <Face at={[50, 78]} size={0.6} gap={6.5} />
      <Moving how="sway" from={[50, 70]}>
        <At at={[50, 35]}>
          <Shape d={scallops(38, 28, 11)} fill={GREEN} lit={[-16, -20]} />
          <path d={scallops(22, 14, 8)} fill="#ffffff22" transform="translate(-9 -10)" />
        </At>
        <Line d="M21 28q3 3 6 0M48 25q3 3 6 0M66 29q3 3 6 0M48 54q3 3 6 0M36 37q3 3 6 0" colour={PINE} />
      </Moving>
      <Moving how="hop">
        {APPLES.map((at, index) => (
          <At key={index} at={at}>
            <Line d="M0-3l1-4" colour={COCOA} />
            <Shape d="M0-4C7-7 8 5 1 5H-1C-8 5-7-7 0-4z" fill={RED} />
            <Dots at="-2.5 -1.5" colour={LIGHT} size={2.4} />
          </At>
        ))}
      </Moving>
    </Drawing>
  );
}

function blossomCloud(at: Point, rx: number, ry: number, fill: string): ReactElement {
  return (
    <At at={at}>
      <Shape d={scallops(rx, ry, 9)} fill={fill} lit={[-rx / 2, -ry * 0.7]} />
    </At>
  );
}

const BLOSSOMS: readonly Point[] = [
  [14, 39],
  [29, 32],
  [38, 14],
  [54, 22],
  [64, 11],
  [74, 31],
  [86, 40],
];

/** In blossom, with a swing on its lowest bough. */
export function CherryTree(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[76, 50]}>
        <Line d="M70 53v30M83 48v35" colour={TAN} />
        <Limb d="M67 84h19" colour={RED} width={2.6} />
      </Moving>
      <Shape
        d="M31 99Q41 84 38 64Q34 54 20 48l4-5Q38 48 44 54Q47 42 46 28h7Q55 44 52 56Q64 46 82 44v5Q60 54 57 68Q55 88 64 99z"
        fill={BARK}
      />
      <Face at={[47.5, 76]} size={0.58} gap={6} look="dreamy" />
      <Moving how="sway" from={[50, 60]}>
        {blossomCloud([22, 37], 17, 11, '#ffb0c8')}
        {blossomCloud([77, 36], 18, 12, '#ffb0c8')}
        {blossomCloud([50, 20], 25, 15, '#ffc9da')}
        {BLOSSOMS.map((at, index) => (
          <Floret key={index} at={at} size={0.5} turn={index * 20} fill={WHITE} />
        ))}
      </Moving>
      <Line d="M16 62l2 1M26 74l-1 2M14 84l2-1M24 97h2" colour={PINK} width={3.2} />
    </Drawing>
  );
}
