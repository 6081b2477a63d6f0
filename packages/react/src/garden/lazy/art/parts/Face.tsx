import type { ReactElement } from 'react';
import { FEATURES } from '../../../colours';
import { Moving } from './Moving';
import { At, Dots, Line, Pair, type Point } from './shapes';

const BLUSH = '#ff9a9ecc';
const TONGUE = '#ff8a8a';

const EYES = {
  open: (
    <>
      <ellipse rx={2.8} ry={3.5} fill={FEATURES} />
      <circle cx={0.9} cy={-1.3} r={1.15} fill="#fff" />
    </>
  ),
  laughing: <Line d="M-3 1q3-5 6 0" colour={FEATURES} width={1.6} />,
  dreamy: <Line d="M-3 0q3 4 6 0" colour={FEATURES} width={1.6} />,
};

const MOUTHS = {
  none: null,
  smile: <Line d="M-3.6 5q3.6 4 7.2 0" colour={FEATURES} />,
  laugh: (
    <>
      <path d="M-4.5 4.5h9q-.4 6.5-4.5 6.5t-4.5-6.5z" fill={FEATURES} />
      <ellipse cy={9.2} rx={2.4} ry={1.5} fill={TONGUE} />
    </>
  ),
  muzzle: (
    <>
      <path d="M-2.4 3.2q2.4-1.4 4.8 0q0 2.2-2.4 2.8q-2.4-.6-2.4-2.8z" fill={FEATURES} />
      <Line d="M-5.4 7c1 3.4 5.4 3 5.4-1c0 4 4.4 4.4 5.4 1" colour={FEATURES} width={1} />
    </>
  ),
};

type EyeProps = { at: Point; size?: number; look?: keyof typeof EYES };

export function Eye({ at, size, look = 'open' }: EyeProps): ReactElement {
  return (
    <At at={at} size={size}>
      <Moving how="blink">{EYES[look]}</Moving>
    </At>
  );
}

export function Cheek({ at, size = 6 }: { at: Point; size?: number }): ReactElement {
  return <Line d={`M${at[0] - 0.7} ${at[1]}h1.4`} colour={BLUSH} width={size} />;
}

type FaceProps = EyeProps & {
  turn?: number;
  /** From the middle of the face to each eye. */
  gap?: number;
  mouth?: keyof typeof MOUTHS;
};

/** Two eyes, two cheeks and a mouth, placed by the point between the eyes. */
export function Face({ at, size, turn, look, gap = 7, mouth = 'smile' }: FaceProps): ReactElement {
  return (
    <At at={at} size={size} turn={turn}>
      {[-1, 1].map((side) => (
        <g key={side}>
          <Cheek at={[side * (gap + 4), 6]} size={5} />
          <Eye at={[side * gap, 0]} look={look} />
        </g>
      ))}
      {MOUTHS[mouth]}
    </At>
  );
}

/** An insect's feelers, placed by the top of its head. The brown shows by day and by night. */
export function Feelers({
  at,
  turn,
  size,
  tip,
}: {
  at: Point;
  turn?: number;
  size?: number;
  tip: string;
}): ReactElement {
  return (
    <At at={at} turn={turn} size={size}>
      <Moving how="wag">
        <Pair x={0}>
          <Line d="M4 3Q4-8 10-12" colour="#8a6248" width={2} />
          <Dots at="10 -12" colour={tip} size={6} />
        </Pair>
      </Moving>
    </At>
  );
}
