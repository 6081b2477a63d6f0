import type { ReactElement } from 'react';
import { FACE, FEATURES, INK } from '../../garden/colours';
import type { FigureProps } from './figure-props';
import { FRAME_PARTS, gallowsParts } from './gallows-parts';

const FRAME = ['M20 272h130', 'M56 272V20', 'M56 232l36 40', 'M56 20h116', 'M56 62l42-42', 'M168 20v34'];
const HEAD = 'M168 56a24 24 0 1 0 .1 0z';
const BODY = 'M168 104v66';
const LEFT_LEG = 'M168 170l-24 48';
const RIGHT_LEG = 'M168 170l24 48';
const HANGING = [HEAD, BODY, 'M168 120l-30 30', 'M168 120l30 30', LEFT_LEG, RIGHT_LEG];
const CHEERING = [HEAD, BODY, 'M168 128l-38-26', 'M168 128l38-26', LEFT_LEG, RIGHT_LEG];

/** The classic picture. On a win the figure stands free and cheers. */
export function Gallows({ petals, maxPetals, status, label }: FigureProps & { label: string }): ReactElement {
  const parts = gallowsParts(petals, maxPetals);
  const isWon = status === 'won';
  const person = isWon ? CHEERING : HANGING.slice(0, Math.max(0, parts - FRAME_PARTS));
  return (
    <svg
      role="img"
      aria-label={label}
      className="le-figure"
      data-part="figure"
      data-petals={petals}
      viewBox="0 0 240 280"
      fill="none"
      stroke={INK}
      strokeLinecap="round"
    >
      <path d="M6 278h228" strokeWidth={3} strokeDasharray="1 9" />
      {FRAME.slice(0, parts).map((path, index) => (
        <path key={path} d={path} strokeWidth={index === FRAME_PARTS - 1 ? 4 : 10} />
      ))}
      <g transform={isWon ? 'translate(8 55)' : undefined} strokeWidth={6}>
        {person.map((path) => (
          <path key={path} d={path} fill={path === HEAD ? FACE : 'none'} />
        ))}
        {person.length > 0 && (
          <path
            d={`M160 74v3M176 74v3M160 88q8 ${isWon ? 10 : 0} 16 0`}
            stroke={FEATURES}
            strokeWidth={3.5}
          />
        )}
      </g>
    </svg>
  );
}
