import type { CSSProperties, ReactElement } from 'react';
import { hashText } from '@learn-em/core/internal';
import { BlossomFace } from '../flower/BlossomFace';
import { Bud, BudCollar, Petals } from '../flower/BlossomPetals';
import { FACE, LEAF, LIGHT, SHADE, SOIL } from '../../garden/colours';

const COLOURS = ['#fb7fa4', '#ff9f43', '#b085f5', '#55b9f3', '#ff6b6b', '#fff1f5'];

/** For each growth: the height of the face, the size of the head, and the pairs of leaves. */
const SHAPES = [
  [40, 0.85, 0],
  [84, 0.72, 1],
  [126, 0.8, 2],
  [146, 0.8, 2],
  [164, 0.8, 2],
  [170, 0.92, 2],
] as const;

function leaves(transform: string): ReactElement[] {
  return [1, -1].map((side) => (
    <g key={side} transform={`${transform}scale(${side} 1)`}>
      <path d="M0 0C8-26 40-36 66-24C56 2 26 14 0 0z" fill={LEAF} stroke="#1d5a2a55" strokeWidth={2} />
      <path d="M0 0Q32-16 66-24C56 2 26 14 0 0z" fill={SHADE} />
      <path d="M6-3Q28-14 52-20" stroke={LIGHT} strokeWidth={3} />
    </g>
  ));
}

/** What is behind the face. */
function head(growth: number): ReactElement {
  if (growth === 0) {
    return (
      <>
        <path d="M0-74C30-56 52-30 52 4C52 60-52 60-52 4C-52-30-30-56 0-74z" fill="#c98a4b" />
        <path d="M0-74C30-56 52-30 52 4Q52 46 0 46Q56 0 0-74z" fill={SHADE} />
        <path d="M-4-60l-14 20" stroke={LIGHT} strokeWidth={5} />
      </>
    );
  }
  if (growth < 3) {
    return (
      <>
        {leaves(`translate(0 -40)scale(${growth === 1 ? 0.8 : 1.05})`)}
        <circle r={45} fill={LEAF} />
      </>
    );
  }
  if (growth === 3) return <Bud />;
  return (
    <>
      {growth > 4 && (
        <g transform="rotate(22.5)scale(1.14)" style={{ '--le-petal': FACE } as CSSProperties}>
          <Petals open={8} places={8} />
        </g>
      )}
      <Petals open={growth > 4 ? 8 : 5} places={growth > 4 ? 8 : 5} />
    </>
  );
}

/** A word always has the same colour. */
export function colourOf(word: string): string | undefined {
  return COLOURS[(hashText(word.toLowerCase()) >>> 8) % COLOURS.length];
}

/** With no `label`, it is only part of a larger picture. */
type PlantProps = { word: string; growth: number; label?: string; isPleased?: boolean };

/** A word's plant, from a sleeping seed at 0 to full bloom at 5. */
export function Plant({ word, growth, label, isPleased }: PlantProps): ReactElement {
  const [height, size, pairs] = SHAPES[growth] ?? SHAPES[5];
  const top = height + size * (growth > 4 ? 112 : 98);
  const expression = growth > 4 ? 'joyful' : isPleased ? 'pleased' : growth === 0 ? 'kind' : 'calm';
  return (
    <svg
      {...(label === undefined
        ? { 'aria-hidden': true }
        : { role: 'img', 'aria-label': label, 'data-part': 'plant' })}
      className="le-figure"
      style={{ '--le-petal': colourOf(word) } as CSSProperties}
      data-growth={growth}
      viewBox={`-105 ${-top} 210 ${top + 12}`}
      preserveAspectRatio="xMidYMax"
      fill="none"
      strokeLinecap="round"
    >
      <g key={growth} className={isPleased ? 'le-unfurl' : undefined}>
        <path d={`M0 0Q-9-${height / 2} 0-${height}`} stroke={LEAF} strokeWidth={11} />
        <path d={`M4 0Q-5-${height / 2} 4-${height}`} stroke={SHADE} strokeWidth={4} />
        {pairs > 0 && leaves(`translate(-2 -18)scale(${pairs > 1 ? 1 : 0.6})`)}
        {pairs > 1 && leaves('translate(-4 -54)scale(.72)')}
        <g transform={`translate(0 -${height})scale(${size})`}>
          {head(growth)}
          <BlossomFace expression={expression} />
          {growth === 3 && <BudCollar />}
        </g>
      </g>
      <path d="M-72 12Q-50-14 0-14T72 12z" fill={SOIL} />
      <path d="M-34 3h5M8-4h4M34 4h3" stroke={LIGHT} strokeWidth={4} />
    </svg>
  );
}
