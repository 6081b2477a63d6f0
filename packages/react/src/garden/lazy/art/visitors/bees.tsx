import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face, Feelers } from '../parts/Face';
import { Floret, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BLUE, BROWN, COCOA, GAUZE, GOLD, ORANGE, ROSE, WATER, WHITE, YELLOW } from '../parts/palette';
import { At, Drawing, Fan, Limb, Line, Oval, Pair, scallops, Shape, type Point } from '../parts/shapes';

function wings(at: Point): ReactElement {
  return (
    <At at={at}>
      <Moving how="wag">
        <Fan turns={[-48, -8]}>
          <Shape d="M0 0C-18-14-14-35 0-35S16-14 0 0z" fill={GAUZE} lit={[-4, -30]} />
          <Line d="M0-5v-15M-6-24q1-5 5-6" colour={WATER} />
        </Fan>
      </Moving>
    </At>
  );
}

/** Busy, and on her way home with a pail of honey. */
export function Bee(): ReactElement {
  return (
    <Drawing>
      {wings([44, 38])}
      <Shape d="M13 52L2 60l12 5z" fill={COCOA} />
      <Line d="M30 76q0 8-5 11M42 78q1 8-4 11" colour={BROWN} width={3} />
      <Oval at={[42, 57]} rx={31} ry={24} fill={YELLOW} />
      <path
        d="M22 38.7Q26 36.3 30 34.9Q22 57 30 79.1Q26 77.7 22 75.3Q15 57 22 38.7zM40 33Q45 32.9 49 33.6Q41 57 49 80.4Q45 81.1 40 81Q32 57 40 33z"
        fill={COCOA}
      />
      <Moving how="sway" from={[68, 76]}>
        <Line d="M59 87q9-21 18 0" colour={BROWN} width={1.8} />
        <Shape d="M58 86h20l-2 12q-8 3-16 0z" fill={BLUE} lit={[61, 88]} />
        <Shape d="M57 86q11-5 22 0q0 3-5 3q0 6-3 5t-2-4q-12 1-12-4z" fill={GOLD} />
      </Moving>
      <Line d="M57 70q3 7 11 7" colour={BROWN} width={3} />
      <Feelers at={[77, 28]} turn={8} tip={GOLD} />
      <Oval at={[74, 49]} rx={23} ry={22} fill={YELLOW} />
      <Line d="M59 40q3-7 9-8" colour={LIGHT} width={3} />
      <Face at={[77, 48]} size={1.2} turn={5} mouth="laugh" />
    </Drawing>
  );
}

/** Round, furry and very pleased with her flower. */
export function Bumblebee(): ReactElement {
  return (
    <Drawing>
      <Pair>
        <g transform="rotate(-22 32 44)">{wings([32, 42])}</g>
        <Limb d="M40 88l-2 9h-4" colour={COCOA} />
      </Pair>
      <Feelers at={[50, 19]} size={1.2} tip={ORANGE} />
      <At at={[50, 55]}>
        <Shape d={scallops(33, 35, 20)} fill="#ffbf36" lit={[-14, -24]} />
      </At>
      <Shape d="M15 56Q50 74 85 56q2 6-2 10q1 4-3 6Q50 86 20 72q-4-2-3-6q-4-4-2-10z" fill={COCOA} />
      <Shape d="M28 82Q50 91 72 82q-3 4-8 4q-3 6-9 4q-5 4-10 0q-6 2-9-4q-5 0-8-4z" fill={WHITE} />
      <Line d="M27 35q2-4 5-5M35 27l3-2" colour={LIGHT} width={3} />
      <Face at={[50, 43]} size={1.45} gap={7.5} look="laughing" mouth="laugh" />
      <Stem d="M80 78L88 58" width={1.8} />
      <Floret at={[89, 55]} fill={ROSE} />
      <Limb d="M70 67q5 7 12 5M30 67q-4 7-13 7" colour="#ffbf36" width={4} />
    </Drawing>
  );
}
