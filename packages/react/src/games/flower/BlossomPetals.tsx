import { memo, type ReactElement } from 'react';
import { LEAF, LIGHT, PETAL, SHADE } from '../../garden/colours';

const PETAL_SHAPE = 'M0-18C-24-28-39-54-32-76C-27-92-10-98 0-91C10-98 27-92 32-76C39-54 24-28 0-18z';
const SEPAL_SHAPE = 'M-17-27C-19-42-8-50 0-57C8-50 19-42 17-27z';
const RAINBOW = ['#ff6b81', '#ff9f43', '#ffd93d', '#6bd37b', '#55b9f3', '#b085f5'];

function petal(fill: string): ReactElement {
  return (
    <>
      <path d={PETAL_SHAPE} fill={fill} stroke={SHADE} strokeWidth={2} />
      <path d="M0-24C-17-36-21-58-12-68Q0-78 12-68C21-58 17-36 0-24z" fill={LIGHT} />
      <path d="M0-40v-22M-6-40l-5-14M6-40l5-14" stroke={fill} strokeWidth={2.2} />
    </>
  );
}

/** One shape for each place round the face, pointing outwards. They narrow as their number grows. */
function ring(places: number, count: number, draw: (place: number) => ReactElement): ReactElement[] {
  const width = Math.min(1.25, Math.max(0.62, 6 / places));
  return Array.from({ length: count }, (_, place) => (
    <g key={place} transform={`rotate(${(360 * place) / places})scale(${width} 1)`}>
      {draw(place)}
    </g>
  ));
}

const Tips = /* @__PURE__ */ memo(function Tips({ places }: { places: number }): ReactElement[] {
  return ring(places, places, () => (
    <>
      <path d={SEPAL_SHAPE} fill={LEAF} />
      <path d="M-7-34Q-7-44 0-50Q7-44 7-34z" fill={PETAL} />
    </>
  ));
});

const OpenPetal = /* @__PURE__ */ memo(function OpenPetal(): ReactElement {
  return (
    <g className="le-unfurl" data-part="petal">
      {petal(PETAL)}
    </g>
  );
});

/** The open petals. A green tip waits in the place of each one still to come, so a child can count them. */
export function Petals({ open, places }: { open: number; places: number }): ReactElement {
  return (
    <>
      <Tips places={places} />
      {ring(places, open, () => (
        <OpenPetal />
      ))}
    </>
  );
}

/** Two rings in every colour, which only a win can bring. */
export function RainbowPetals(): ReactElement {
  return (
    <g className="le-unfurl">
      <g transform="rotate(15)scale(1.02)">{ring(12, 12, () => petal('#fff3c4'))}</g>
      <g transform="scale(.88)">{ring(12, 12, (place) => petal(RAINBOW[place % 6] ?? PETAL))}</g>
    </g>
  );
}

/** The closed petals, worn like a hood behind the face. */
export function Bud(): ReactElement {
  return (
    <>
      <path d="M0-84C14-62 50-44 50-2C50 30 26 48 0 48S-50 30-50-2C-50-44-14-62 0-84z" fill={PETAL} />
      <path d="M0-84C14-62 50-44 50-2C50 30 26 48 0 48C40 10 22-44 0-84z" fill={SHADE} />
      <path d="M0-84C-14-62-50-44-50-2L-30 0Q-22-44 0-84z" fill={LIGHT} />
      <path d="M0-80Q8-56-4-34" stroke={SHADE} strokeWidth={2} />
    </>
  );
}

/** The leaves that cup a closed bud, in front of the face. */
export function BudCollar(): ReactElement {
  return (
    <>
      <path d="M0 56C-34 56-58 30-58-8C-46 16-24 28 0 40C24 28 46 16 58-8C58 30 34 56 0 56z" fill={LEAF} />
      <path d="M-4 49Q-36 42-49 16M4 49Q36 42 49 16" stroke={LIGHT} strokeWidth={2} />
    </>
  );
}
