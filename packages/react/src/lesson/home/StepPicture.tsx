import type { ReactElement } from 'react';
import type { GameName } from '@learn-em/core';
import { FEATURES, LIGHT, SHADE } from '../../garden/colours';

const line = (path: string, colour: string, width: number): ReactElement => (
  <path d={path} stroke={colour} strokeWidth={width} />
);
const shape = (path: string, colour: string): ReactElement => <path d={path} fill={colour} />;

const [PINK, YELLOW, GREEN, BLUE, CLAY] = ['#fb7fa4', '#ffd75e', '#4fa84f', '#55b9f3', '#d5763f'];

function smile(transform: string): ReactElement {
  return <g transform={transform}>{line('M-3-2v.8M3-2v.8M-2.8 2.4q2.8 2.6 5.6 0', FEATURES, 1.6)}</g>;
}

function pot(x: number, colour: string): ReactElement {
  return (
    <g transform={`translate(${x} 0)`}>
      {line('M0 6V-6', GREEN, 2)}
      {shape('M0 2q1-6 7-5q-1 6-7 5z', GREEN)}
      {line('M0-14.5h0M4.3-11.4h0M2.6-6.4h0M-2.6-6.4h0M-4.3-11.4h0', colour, 6.5)}
      {line('M0-10h0', YELLOW, 5)}
      {shape('M-9 4H9V9H7.5L6 19H-6L-7.5 9H-9z', CLAY)}
      {shape('M-7.5 9H7.5L7.2 11H-7.2z', SHADE)}
    </g>
  );
}

function tile(transform: string, colour: string, letter: string): ReactElement {
  return (
    <g transform={transform}>
      <rect x={-9} y={-8} width={18} height={18} rx={4} fill="#b98a4e" />
      <rect x={-9} y={-9} width={18} height={17} rx={4} fill={colour} />
      {line(letter, FEATURES, 1.9)}
    </g>
  );
}

const BOWL = 'M3 1a3 3 0 1 1-6 0a3 3 0 1 1 6 0';

const PICTURES: Record<GameName, () => ReactElement> = {
  sort: () => (
    <>
      {pot(-10.5, PINK)}
      {pot(10.5, BLUE)}
    </>
  ),
  tiles: () => (
    <>
      {tile('translate(-10 9)', '#ffe3a3', `${BOWL}M-3-5.5V4`)}
      {tile('translate(10 9)', '#bfe6ff', 'M2.3-1a3 3 0 1 0 0 4')}
      {tile('translate(0 -10)rotate(-8)', '#ffc9d9', `${BOWL}M3-2V4`)}
    </>
  ),
  flower: () => (
    <>
      {line('M0-13h0M11.3-6.5h0M11.3 6.5h0M0 13h0M-11.3 6.5h0M-11.3-6.5h0', PINK, 15)}
      {line('M0-14h0M12-7h0M12 7h0M0 14h0M-12 7h0M-12-7h0', LIGHT, 6)}
      {line('M0 0h0', YELLOW, 19)}
      {smile('scale(1.2)')}
    </>
  ),
  practice: () => (
    <>
      {line('M-17 18q4-5 7-1t7 0t8 0', BLUE, 2)}
      <g transform="translate(3 -2)rotate(35)">
        {line('M0-15v2', PINK, 13)}
        {shape('M-6.5-13h13V10h-13z', '#ffbe3d')}
        {shape('M3-13h3.5V10H3z', SHADE)}
        {shape('M-6.5 10h13L0 22z', '#f0cfa0')}
        {shape('M-2.2 18h4.4L0 22z', FEATURES)}
        {line('M-5.5-13h11', '#8fa3b0', 2.5)}
        {smile('translate(0 -2)')}
      </g>
    </>
  ),
  test: () => (
    <>
      <rect x={-16} y={-19} width={28} height={37} rx={3} fill="#fff" stroke={BLUE} strokeWidth={2} />
      {line('M-3-11h9M-3-3h9M-3 5h5', '#8fa3b0', 2)}
      {line('M-11-11l2 2l3-4M-11-3l2 2l3-4M-11 5l2 2l3-4', GREEN, 1.8)}
      <path
        d="M11 1l3 6 6.5 1-4.7 4.6 1.1 6.4-5.9-3-5.9 3 1.1-6.4L1.5 8 8 7z"
        fill={YELLOW}
        stroke="#e0a020"
      />
    </>
  ),
  snake: () => (
    <>
      {line('M-16 15H5a6.5 6.5 0 0 0 0-13H-5a6.5 6.5 0 0 1 0-13H6', GREEN, 8.5)}
      {line('M14-10h5', '#e23d6d', 2)}
      {line('M7-11h1', GREEN, 15)}
      {line('M8-14h0', '#fff', 6.5)}
      {line('M8.8-14h0', FEATURES, 3)}
      {line('M-9 15h0M2 15h0M0 2h0M-5-11h0', YELLOW, 3)}
    </>
  ),
  frog: () => (
    <>
      {line('M-5 5h10', '#6bbf4e', 26)}
      {line('M-9-8h0M9-8h0', '#6bbf4e', 16)}
      {line('M-9-8h0M9-8h0', '#fff', 10)}
      {line('M-9-8h0M9-8h0', FEATURES, 4.8)}
      {line('M-9 6q9 9 18 0', FEATURES, 2.2)}
      {line('M-13 3h0M13 3h0', '#fb7fa488', 5)}
    </>
  ),
};

function Picture({ children }: { children: ReactElement }): ReactElement {
  return (
    <svg viewBox="-22 -22 44 44" aria-hidden="true" fill="none" strokeLinecap="round" strokeLinejoin="round">
      {children}
    </svg>
  );
}

/** What a game looks like, for a child who cannot read its name. */
export function StepPicture({ game }: { game: GameName }): ReactElement {
  return <Picture>{PICTURES[game]()}</Picture>;
}

export function Footprint(): ReactElement {
  return (
    <Picture>
      <>
        {shape('M-10 0q0-8 10-8t10 8q0 5-3 10t-2 7q0 5-6 5t-6-6q0-3 2-6t-1-5t-4-5z', CLAY)}
        {line('M-8-15h0', CLAY, 9)}
        {line('M1-16h0M7.5-14.5h0M13-10h0', CLAY, 5.5)}
      </>
    </Picture>
  );
}
