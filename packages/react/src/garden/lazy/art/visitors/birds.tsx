import type { ReactElement } from 'react';
import { FEATURES, LIGHT } from '../../../colours';
import { Cheek, Eye } from '../parts/Face';
import { Pool } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BLUE, BROWN, CHARCOAL, CREAM, GOLD, ORANGE, RED, TAN, WHITE, YELLOW } from '../parts/palette';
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
        <Shape d="M26 72Q8 62 2 42q3-4 7-1q3-5 7-1Q20 52 30 54z" fill={BROWN} />
      </Moving>
      <Shape d="M52 17q-5-5-3-9q5 1 7 6q1-6 6-7q2 5-1 10z" fill="#b07c4f" />
      <Shape d="M78 42l14 6q-8 3-15 0z" fill={GOLD} />
      <Shape d="M78 34q9-1 17 3l-16 6z" fill={YELLOW} />
      <Shape
        d="M56 15C72 15 81 27 81 42C92 68 76 89 52 89C32 89 19 76 20 58C34 48 28 15 56 15z"
        fill="#b07c4f"
        lit={[50, 26]}
      />
      <path d="M83.5 60C82 78 70 88.5 52 88.5Q38 88 30 81Q50 58 83.5 60z" fill={CREAM} />
      <path
        d="M62 24Q72 21 77 28Q81 34 80.5 42Q86 56 82.5 67Q76 75 70 72Q62 77 56 70C44 62 44 30 62 24z"
        fill="#f8703f"
      />
      <Line d="M60 59q2 3 4 0M70 58q2 3 4 0M65 65q2 3 4 0" colour={LIGHT} />
      {wing([38, 52], BROWN, TAN)}
      <Cheek at={[59, 45]} size={7} />
      <Eye at={[66, 35]} size={1.45} />
      <Line d="M80 43q-5 3-9 0" colour={FEATURES} />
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
      <Line d="M60 68q2 3 4 0M69 66q2 3 4 0M64 75q2 3 4 0" colour={GOLD} />
      {wing([41, 53], BLUE, WHITE)}
      <Moving how="sway" from={[60, 54]}>
        <At at={[62, 35]} turn={-8}>
          <Shape d="M20-3q9 1 14 6q-7 4-14 4z" fill="#7c8db5" />
          <Oval at={[-1, 2]} rx={24} ry={22} fill="#3f69c4" />
          <Oval at={[1, 0]} rx={22} ry={20} fill={WHITE} />
          <Shape
            d="M-23-4Q-22-17-11-21q-6-2-7-7q7-1 12 4q0-5 3-7q4 3 5 9Q15-21 20-11Q-2-17-23-4z"
            fill={BLUE}
            lit={[-6, -20]}
          />
          <path d="M-22 5Q-10-5 6-4v3Q-8-1-20 9z" fill="#3f69c4" />
          <Cheek at={[1, 9]} size={7} />
          <Eye at={[9, -1]} size={1.45} />
          <Line d="M22 5q-5 4-9 2" colour={FEATURES} />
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
        <Shape
          d="M62 68C52 60 40 68 25 66q-1 5 4 6q-2 5 4 6C42 88 68 84 62 68z"
          fill={WHITE}
          lit={[50, 68]}
        />
      </Moving>
      <Shape d="M82 30Q90 33 98 31Q100 41 80 42z" fill={ORANGE} />
      <Shape d="M63 15q-6-3-5-8q5 0 8 4q2-5 6-5q1 5-2 9z" fill={WHITE} />
      <Oval at={[67, 31]} rx={18} fill={WHITE} />
      <Line d="M80 35q3 4 14 1" colour={BROWN} width={1} />
      <Shape d="M57 45q10 5 21 0l2 8q-12 5-23 0zM73 54l11 6l-8 4z" fill={BLUE} />
      <Cheek at={[68, 37]} />
      <Eye at={[74, 28]} size={1.15} />
      <Line d="M24 94q6 3 12 1M46 96h10M64 95q8 0 13-4" colour={WHITE} />
    </Drawing>
  );
}
