import type { ReactElement } from 'react';
import { FACE, FEATURES, LIGHT, SHADE } from '../../garden/colours';

export type Expression = 'calm' | 'pleased' | 'surprised' | 'kind' | 'joyful';

const MOUTHS: Readonly<Record<Expression, string>> = {
  calm: 'M-7 11q7 7 14 0',
  pleased: 'M-9 9h18q-1 12-9 12t-9-12z',
  surprised: 'M0 11a3.5 4.5 0 1 0 .1 0z',
  kind: 'M-8 11q8 8 16 0',
  joyful: 'M-12 7h24q-1 16-12 16T-12 7z',
};

function eye(x: number, radius: number): ReactElement {
  return (
    <g transform={`translate(${x} -4)`}>
      <ellipse rx={radius} ry={radius * 1.25} fill={FEATURES} />
      <circle cx={1.4} cy={-2.2} r={1.8} fill="#fff" />
    </g>
  );
}

/** The flower's face, centred on the origin. */
export function BlossomFace({ expression }: { expression: Expression }): ReactElement {
  const mouth = MOUTHS[expression];
  const isLaughing = expression === 'pleased' || expression === 'joyful';
  const radius = expression === 'surprised' ? 5.2 : 4.5;
  return (
    <>
      <circle r={37} cy={2} fill={SHADE} />
      <circle r={35} fill={FACE} />
      <path d="M30-18A35 35 0 1 1-27 22A38 38 0 0 0 30-18" fill="#e8801033" />
      <path d="M-26-13q4-11 15-15" stroke={LIGHT} strokeWidth={5} />
      <path d="M-23 9h3M20 9h3" stroke="#ff6f6166" strokeWidth={10} />
      {expression === 'joyful' || expression === 'kind' ? (
        <path
          d={expression === 'kind' ? 'M-19-4q6 7 12 0M7-4q6 7 12 0' : 'M-19-2q6-10 12 0M7-2q6-10 12 0'}
          stroke={FEATURES}
          strokeWidth={3}
        />
      ) : (
        <>
          {eye(-12.5, radius)}
          {eye(12.5, radius)}
        </>
      )}
      {expression === 'surprised' && (
        <path d="M-18-16q4-4 9-3M18-16q-4-4-9-3" stroke={FEATURES} strokeWidth={2} />
      )}
      <path d={mouth} fill={mouth.endsWith('z') ? FEATURES : 'none'} stroke={FEATURES} strokeWidth={2.6} />
      {isLaughing && <ellipse cy={expression === 'joyful' ? 19 : 18} rx={5} ry={3} fill="#ff8a8a" />}
    </>
  );
}
