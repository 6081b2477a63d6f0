import { memo, type ReactElement } from 'react';
import { GRASS, HILL, LEAF, LIGHT, SHADE, SOIL } from '../colours';
import { HEIGHTS, placeOfSpot } from './places';

const CLOUD = 'M0 0a15 15 0 0 1 8-28a24 24 0 0 1 45-9a19 19 0 0 1 29 11a13 13 0 0 1 4 26z';
const NIGHT = 'var(--le-t-night,0)';
const WOOD = '#96613c';

function tree(transform: string): ReactElement {
  return (
    <g transform={transform}>
      <ellipse rx={62} ry={9} fill={SHADE} />
      <path d="M-34 2q18-14 16-70l-4-130h44l-3 130q-2 56 17 70z" fill={WOOD} />
      <path d="M8-198h14l-3 130q-2 56 17 70H14Q0-60 8-198z" fill={SHADE} />
      <path d="M10-104q30-14 70-14t92-8" stroke={WOOD} strokeWidth={11} />
      <path d="M170-126q8-20 28-18q-4 20-28 18M150-121q16 2 20 20q-20 0-20-20" fill={LEAF} />
      <path
        d="M-60-150a38 38 0 0 1-22-66a44 44 0 0 1 54-44a46 46 0 0 1 76 2a40 40 0 0 1 50 50a28 28 0 0 1-40 26a40 40 0 0 1-58 20a40 40 0 0 1-60 12z"
        fill={LEAF}
      />
      <path
        d="M-60-150a38 38 0 0 1-32-28q90 10 190-44v14a28 28 0 0 1-40 26a40 40 0 0 1-58 20a40 40 0 0 1-60 12z"
        fill={SHADE}
      />
      <path d="M-62-224q8-20 30-18M-8-254q18-14 36-4" stroke={LIGHT} strokeWidth={7} />
      <path d="M-50-196h0M-8-222h0M14-190h0M54-228h0" stroke="#ffe3ec" strokeWidth={11} />
      <ellipse cy={-66} rx={7} ry={11} fill="#5a3620" />
    </g>
  );
}

function fence(transform: string, posts: number): ReactElement {
  const pickets = Array.from({ length: posts }, (_, post) => `M${post * 25 - 7} 0v-35q7-10 14 0V0z`).join('');
  return (
    <g transform={transform} className="le-dusk">
      <path d={`M-12-12h${posts * 25}M-12-27h${posts * 25}`} stroke="#b98c57" strokeWidth={6} />
      <path d={pickets} fill="#e3c08d" stroke="#b98c57" strokeWidth={1.2} />
    </g>
  );
}

function cottage(transform: string): ReactElement {
  return (
    <g transform={transform}>
      <g className="le-dusk">
        <path d="M26-96v-34h17v46z" fill="#b9573f" />
        <path d="M-58 0v-72l58-44l58 44V0z" fill="#fff1d2" />
        <path d="M-58-62v-10l58-44l58 44V0H46v-66L0-102z" fill="#c98a4b33" />
        <path d="M-70-66L0-120l70 54" stroke="#d9694c" strokeWidth={16} strokeLinejoin="round" />
        <path d="M-38 0v-36a15 15 0 0 1 30 0V0z" fill="#4f9bc4" />
        <path d="M-14-22h0" stroke="#ffd75e" strokeWidth={5} />
      </g>
      <path d="M10-50h28v26H10zM-8-82a8 8 0 1 0 0-.1z" fill="#ffe9a0" stroke={WOOD} strokeWidth={3} />
      <path d="M24-50v26M10-37h28" stroke={WOOD} strokeWidth={2} />
      <path d="M8-19h32" stroke={LEAF} strokeWidth={8} />
      <path d="M12-22h0M24-23h0M36-22h0" stroke="#fb7fa4" strokeWidth={7} />
      <path d="M44 3a15 15 0 0 1 8-26a17 17 0 0 1 31 4a12 12 0 0 1 2 22z" fill={LEAF} />
    </g>
  );
}

function pond(transform: string): ReactElement {
  const water = 'M-140 4q0-40 80-44q60-4 130 0q72 6 72 42t-130 40Q-140 46-140 4z';
  return (
    <g transform={transform} className="le-dusk">
      <path d={water} fill="#6cc3e8" stroke="#e9d9a8" strokeWidth={9} />
      <path d="M-134-4q6-30 74-32q60-4 130 0q56 4 66 28Q10-38-134-4z" fill="#2f8fdd44" />
      <path d="M-96 22h26M-20-8h36M70 20h30M-14 30h18" stroke={LIGHT} strokeWidth={4} />
      <path d="M112-14v-38" stroke={WOOD} strokeWidth={12} />
      <path
        d="M134-6q0-26 6-44M142 0q4-18 14-28M-132-14q-2-16-10-26M-124-20q0-16 4-26"
        stroke="#3d8f45"
        strokeWidth={3.5}
      />
      <path d="M139-46l3-12M-121-44l3-10" stroke="#7a4a2a" strokeWidth={7} />
    </g>
  );
}

function clouds(transforms: string[]): ReactElement {
  return (
    <g fill="#fff" style={{ opacity: `calc(.85 - .72*${NIGHT})` }}>
      {transforms.map((transform) => (
        <path key={transform} d={CLOUD} transform={transform} />
      ))}
    </g>
  );
}

/** The hills, and the lawn from `top` down. */
function land(top: number, rise: number): ReactElement {
  return (
    <>
      <path
        d={`M0 ${top - rise}q200-${rise} 420-${rise / 5}t580-${rise / 2}V${top + 20}H0z`}
        fill={HILL}
        opacity={0.55}
      />
      <path d={`M0 ${top - rise / 2}q280-${rise / 2} 520 0t480-${rise / 3}V${top + 20}H0z`} fill={HILL} />
      <path d={`M0 ${top}q500-16 1000 0V2000H0z`} fill={GRASS} />
      <path
        d={`M0 ${top}q500-16 1000 0V2000H0z`}
        fill="#ffffc8"
        style={{ opacity: `calc(.22 - .2*${NIGHT})` }}
      />
    </>
  );
}

/** A row of dug earth, with a mound for each of its spots. */
function bed(first: number, spots: number, isTall: boolean): ReactElement {
  const [wideX, wideY, tallX, tallY] = placeOfSpot(first);
  const transform = isTall
    ? `translate(${tallX} ${tallY})scale(${160 / 84})`
    : `translate(${wideX} ${wideY})`;
  return (
    <g transform={transform}>
      <path
        className="le-earth"
        d={`M-42 3${'q42-34 84 0'.repeat(spots)}q5 11-12 12${`q-${42 - 12 / spots} 6-${84 - 24 / spots} 0`.repeat(spots)}q-17-1-12-12z`}
        fill={SOIL}
      />
      <path
        d={`M-26-3${'q14-8 28-7m18 16h3m-38 2h2m71-11'.repeat(spots)}`}
        stroke={LIGHT}
        strokeWidth={2.5}
      />
    </g>
  );
}

function daisies(path: string, width: number): ReactElement {
  return (
    <>
      <path d={path} stroke="#fffaec" strokeWidth={width} />
      <path d={path} stroke="#f7b733" strokeWidth={width * 0.4} />
    </>
  );
}

function layout(name: keyof typeof HEIGHTS, drawing: ReactElement): ReactElement {
  return (
    <svg
      className={`le-backdrop le-${name}`}
      viewBox={`0 0 1000 ${HEIGHTS[name]}`}
      aria-hidden="true"
      fill="none"
      strokeLinecap="round"
    >
      {drawing}
    </svg>
  );
}

/** The garden with nobody in it, in both of its layouts. places.ts says where everyone stands. */
export const Backdrop = /* @__PURE__ */ memo(function Backdrop(): ReactElement {
  return (
    <>
      {layout(
        'wide',
        <>
          {clouds([
            'translate(240 60)scale(.7)',
            'translate(500 52)scale(.9)',
            'translate(850 70)scale(-1 1)',
          ])}
          {land(208, 56)}
          {fence('translate(200 212)', 26)}
          {cottage('translate(890 216)scale(1.1)')}
          {tree('translate(78 244)scale(.87)')}
          {bed(0, 10, false)}
          {bed(10, 8, false)}
          {pond('translate(845 448)scale(.94)')}
          {daisies(
            'M24 280h0M205 282h0M372 246h0M395 272h0M560 284h0M830 262h0M985 345h0M20 440h0M105 456h0M285 452h0M470 448h0M690 470h0M735 372h0',
            9,
          )}
        </>,
      )}
      {layout(
        'tall',
        <>
          {clouds(['translate(420 110)scale(1.5)', 'translate(980 100)scale(-1.8 1.8)'])}
          {land(496, 130)}
          {fence('translate(10 504)scale(1.8)', 17)}
          {cottage('translate(845 510)scale(1.7)')}
          {tree('translate(130 540)scale(1.8)')}
          {bed(0, 6, true)}
          {bed(6, 6, true)}
          {bed(12, 6, true)}
          {pond('translate(715 1450)scale(1.78)')}
          {daisies(
            'M30 740h0M320 570h0M480 750h0M660 560h0M975 790h0M25 1100h0M970 1130h0M170 1400h0M330 1410h0M480 1260h0',
            20,
          )}
        </>,
      )}
    </>
  );
});
