import type { ReactElement } from 'react';
import { FEATURES, LIGHT, SHADE } from '../../../colours';
import { Cheek, Eye, Face } from '../parts/Face';
import { Pool } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BLUE, BROWN, CHARCOAL, CREAM, GOLD, ORANGE, RED, TAN, WATER, WHITE, YELLOW } from '../parts/palette';
import { At, Dots, Drawing, Line, Oval, Shape, type Point } from '../parts/shapes';

function legs(colour: string): ReactElement {
  return <Line d="M46 84v14m-5 1l5-2l6 2M61 84v14m-5 1l5-2l6 2" colour={colour} width={2.4} />;
}

function wing(at: Point, fill: string, bars: string): ReactElement {
  return (
    <At at={at}>
      <Moving how="wag">
        <Shape
          d="M0-3C12 2 8 22-8 25Q-18 27-27 22q-2-3 2-4q-5-3 0-6C-16 8-12-6 0-3z"
          fill={fill}
          lit={[-4, 2]}
        />
        <Line d="M-20 18q8 1 13-3M-17 12q6 0 10-4" colour={bars} width={1.8} />
      </Moving>
    </At>
  );
}

/** Singing, as a robin does all year. */
export function Robin(): ReactElement {
  return (
    <Drawing>
      {legs(BROWN)}
      <Moving how="wag" from={[28, 62]}>
        <Shape d="M28 72Q8 62 2 42q3-4 7-1q3-5 7-1Q20 52 32 54z" fill={BROWN} />
      </Moving>
      <Shape d="M56 15q-5-5-3-9q5 1 7 6q1-6 6-7q2 5-1 10z" fill="#b07c4f" />
      <Shape
        d="M60 13C80 13 90 28 89 48C89 74 76 89 54 89C34 89 20 76 21 58C34 48 30 13 60 13z"
        fill="#b07c4f"
        lit={[50, 26]}
      />
      <path d="M88 56C86 77 74 88 54 88Q40 88 32 81Q50 58 88 56z" fill={CREAM} />
      <path
        d="M66 22C82 20 89 34 88.5 50Q88 62 84 70Q76 76 70 72Q62 77 56 70C40 62 42 24 66 22z"
        fill="#f8703f"
      />
      {wing([39, 52], BROWN, TAN)}
      <Face at={[68, 37]} size={1.15} gap={8.5} mouth="none" />
      <Shape d="M66 44l10 6q-8 2-10-6z" fill={GOLD} />
      <Shape d="M65 44q1-5 5-4l9 3z" fill={YELLOW} />
      <Moving how="hop">
        <Line d="M93 22V10q1 3 5 4" colour={GOLD} width={1.8} />
        <Dots at="91 22" colour={GOLD} size={5.5} />
      </Moving>
    </Drawing>
  );
}

export function BlueTit(): ReactElement {
  return (
    <Drawing>
      {legs('#7c8db5')}
      <Moving how="wag" from={[30, 70]}>
        <Shape d="M32 62L3 76q-1 5 5 5q0 5 6 4L38 78z" fill="#3f8ff0" />
      </Moving>
      <Oval at={[54, 65]} rx={28} ry={24} fill={YELLOW} />
      <Line d="M65 60q2 10-1 18" colour={SHADE} width={2.5} />
      {wing([41, 53], BLUE, WHITE)}
      <Moving how="sway" from={[60, 54]}>
        <At at={[62, 34]} turn={9}>
          <Oval at={[0, 3]} rx={25} ry={22} fill="#3f69c4" />
          <Oval at={[0, 0]} rx={25} ry={21} fill={WHITE} />
          <Shape
            d="M-22-10Q-18-22-6-23q-3-5-1-8q5 1 7 6q3-5 8-5q1 4-1 7Q18-21 22-10Q0-17-22-10z"
            fill={BLUE}
            lit={[-6, -20]}
          />
          <Line d="M-24-3l9 1M24-3l-7 1" colour="#3f69c4" width={3} />
          <Face at={[1, 0]} size={1.2} gap={8} mouth="none" />
          <Shape d="M-3 5q4-4 8 0l-4 6z" fill={CHARCOAL} />
        </At>
      </Moving>
    </Drawing>
  );
}

export function Kingfisher(): ReactElement {
  return (
    <Drawing>
      <g transform="translate(-12 0)">{legs(RED)}</g>
      <Shape d="M24 72L6 93q4 5 11 3L34 82z" fill="#2387c9" />
      <Oval at={[42, 64]} rx={23} ry={26} fill={ORANGE} />
      <Line d="M50 66q2 3 4 0M44 75q2 3 4 0M53 75q2 3 4 0" colour={LIGHT} />
      <g transform="rotate(-22 32 52)">{wing([32, 52], '#1fa9d6', '#a6f3f0')}</g>
      <Moving how="sway" from={[42, 50]}>
        <Shape d="M62 28Q84 29 99 37Q82 43 61 41z" fill={CHARCOAL} />
        <path d="M62 36l35 1Q82 43 61 41z" fill={GOLD} />
        <Shape
          d="M44 9C60 9 68 20 67 33C66 46 56 52 43 52C28 52 20 43 20 31l-8-4l9-4l-7-8l11 0l-2-8l11 4z"
          fill="#1fa9d6"
          lit={[38, 18]}
        />
        <path d="M66 38Q62 52 44 51Q50 42 66 38zM22 35l10-2l2 10q-8 1-12-8z" fill={WHITE} />
        <path d="M30 32C38 20 60 18 66 31Q62 40 48 42Q34 44 30 32z" fill="#ffb066" />
        <Dots at="34 17,42 14,50 15,42 19,28 23" colour="#a6f3f0" size={2.4} />
        <Cheek at={[44, 37]} />
        <Eye at={[52, 30]} size={1.35} />
        <Line d="M65 36q-4 2-7 0" colour={FEATURES} />
      </Moving>
    </Drawing>
  );
}

/** Afloat, with her duckling on her back. */
export function Duck(): ReactElement {
  return (
    <Drawing>
      <Pool />
      <Moving how="hop">
        <Oval at={[32, 52]} rx={11} ry={9} fill={YELLOW} />
        <Shape d="M41 38q9-1 7 2t-7 3z" fill={ORANGE} />
        <Line d="M33 32l-2-4M35 32l1-5" colour={YELLOW} width={1.8} />
        <Oval at={[34, 39]} rx={8.5} fill={YELLOW} />
        <Eye at={[37, 38]} size={0.6} />
        <Cheek at={[33, 42]} size={3.5} />
      </Moving>
      <Shape
        d="M7 52Q18 60 34 58Q50 56 57 58L58 40H78Q76 50 82 58C94 76 82 92 56 92H42C16 92 6 74 7 52z"
        fill={WHITE}
        lit={[56, 64]}
      />
      <Moving how="wag" from={[60, 70]}>
        <Shape d="M62 68C52 60 40 68 25 66q-1 5 4 6q-2 5 4 6C42 88 68 84 62 68z" fill={CREAM} />
      </Moving>
      <Shape d="M82 30Q90 33 98 31Q100 41 80 42z" fill={ORANGE} />
      <Shape d="M63 15q-6-3-5-8q5 0 8 4q2-5 6-5q1 5-2 9z" fill={WHITE} />
      <Oval at={[67, 31]} rx={18} fill={WHITE} />
      <Line d="M81 36q7 3 14-1" colour={SHADE} />
      <Shape d="M57 48q10 5 21 0l1 5q-11 5-22 0zM74 53l9 8l-9 2z" fill={BLUE} />
      <Cheek at={[68, 37]} />
      <Eye at={[74, 28]} size={1.15} />
      <Line d="M22 90q7 4 14 1t14 1t14 0t14-2" colour={WATER} width={4} />
    </Drawing>
  );
}
