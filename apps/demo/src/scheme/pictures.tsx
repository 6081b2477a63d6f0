import type { ReactElement } from 'react';

const PETALS = ['#fb7fa4', '#ff9f45', '#b58cf0', '#f2605c', '#5fb4ee', '#fff'];
const DARK = '#4a2c1a';
const STEM = '#3c8f45';

export function Arrow({ to }: { to: 'back' | 'on' }): ReactElement {
  return (
    <svg className="scheme-arrow" viewBox="0 0 24 24" aria-hidden="true">
      <path d={to === 'on' ? 'M4 12h15M13 5l7 7-7 7' : 'M20 12H5M11 5l-7 7 7 7'} />
    </svg>
  );
}

function Tree({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 0v-30" stroke="#a9825c" strokeWidth="7" />
      <path d="M-13-32h0M13-32h0M0-48h0" stroke="#8cc672" strokeWidth="34" />
      <path d="M-14-30h0M4-50h0M15-32h0" stroke="#f2807c" strokeWidth="6" />
    </g>
  );
}

export function Hills(): ReactElement {
  return (
    <svg
      className="meadow-hills"
      viewBox="0 0 1000 150"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle cx="915" cy="50" r="38" fill="#fff3b888" />
      <circle cx="915" cy="50" r="27" fill="#ffd75e" />
      <path d="M906 45v1M924 45v1M907 56q8 8 16 0" stroke={DARK} strokeWidth="3" />
      <path d="M50 44h70M72 32h22M780 36h50M796 27h14" stroke="#fff" strokeWidth="22" />
      <path d="M0 112Q150 70 340 112T700 106 1000 116V150H0z" fill="#d3e9ad" />
      <Tree x={165} y={122} />
      <Tree x={835} y={130} />
      <path d="M0 132Q240 104 500 130T1000 124V151H0z" fill="#b9dd8c" />
    </svg>
  );
}

function Leaves({ y, size }: { y: number; size: number }): ReactElement {
  return (
    <path
      transform={`translate(0 ${y}) scale(${size})`}
      d="M0 0C-10 3-14-3-13-9C-5-10 0-6 0 0C0-9 6-13 13-12C14-4 9 1 0 0z"
      fill="#4fa84f"
    />
  );
}

function Flower({ height, index }: { height: number; index: number }): ReactElement {
  return (
    <>
      <path d={`M0 0V${-height}`} stroke={STEM} strokeWidth="3" />
      <Leaves y={-height / 2 + 10} size={0.9} />
      <g transform={`translate(0 ${-height})`}>
        <path
          d="M0-11h0M9.5-5.5h0M9.5 5.5h0M0 11h0M-9.5 5.5h0M-9.5-5.5h0"
          stroke={PETALS[index % PETALS.length]}
          strokeWidth="13"
        />
        <circle r="8.5" fill="#ffd75e" />
        <path d="M-3-2.4v.6M3-2.4v.6M-3 2.6q3 2.8 6 0" stroke={DARK} strokeWidth="1.6" />
      </g>
    </>
  );
}

function Pot({ mark }: { mark: string | number }): ReactElement {
  return (
    <>
      <path d="M-17 4H17L13 28H-13z" fill="#eda46c" />
      <path d="M10 4h7L13 28H8z" fill="#0001" />
      <path d="M-17 2H17" stroke="#d5763f" strokeWidth="7" />
      <text y="23" fill={DARK} fontSize="19" textAnchor="middle" lang="en">
        {mark}
      </text>
    </>
  );
}

/** A later year has a taller flower. */
export function YearPicture({ index, mark }: { index: number; mark: string }): ReactElement {
  return (
    <svg className="bed-picture" viewBox="-40 -66 80 94" aria-hidden="true">
      <Flower height={26 + index * 4} index={index} />
      <Pot mark={mark} />
    </svg>
  );
}

type WeekPictureProps = { index: number; state: 'todo' | 'next' | 'done' };

/** A seedling, a bud for the week to do now, or a flower with a tick. */
export function WeekPicture({ index, state }: WeekPictureProps): ReactElement {
  return (
    <svg className="bed-picture" viewBox="-40 -54 80 82" aria-hidden="true">
      {state === 'done' ? (
        <Flower height={34} index={index} />
      ) : (
        <>
          <path d={state === 'next' ? 'M0 0V-28' : 'M0 0V-9'} stroke={STEM} strokeWidth="3" />
          <Leaves y={-8} size={state === 'next' ? 1.1 : 0.7} />
        </>
      )}
      {state === 'next' && <path d="M0-48C12-38 11-24 0-24S-12-38 0-48z" fill="#e8517f" />}
      <Pot mark={index + 1} />
      {state === 'done' && (
        <g transform="translate(25 12)">
          <circle r="10" fill="#226b32" stroke="#fffaec" strokeWidth="2" />
          <path d="M-5 0l3.5 4L5-4" stroke="#fff" strokeWidth="2.6" />
        </g>
      )}
    </svg>
  );
}
