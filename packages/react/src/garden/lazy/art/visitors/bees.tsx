import type { ReactElement } from 'react';
import { LIGHT } from '../../../colours';
import { Face, Feelers } from '../parts/Face';
import { Floret, Stem } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BLUE, BROWN, COCOA, GAUZE, GOLD, ORANGE, ROSE, WATER, YELLOW } from '../parts/palette';
import { At, Drawing, Fan, Limb, Line, Oval, Pair, scallops, Shape, type Point } from '../parts/shapes';

const FUZZ = '#ffbf36';

function wings(at: Point): ReactElement {
  return (
    <At at={at}>
      <Moving how="wag">
        <Fan turns={[-58, -6]}>
          <Shape d="M0 0C-15-16-13-36 0-36S14-16 0 0z" fill={GAUZE} lit={[-4, -30]} />
          <Line d="M0-5v-15M-5-25q1-4 4-5" colour={WATER} />
        </Fan>
      </Moving>
    </At>
  );
}

/** Busy, and on her way home with a pail of honey. */
export function Bee(): ReactElement {
  return (
    <Drawing>
      {wings([42, 36])}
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
        <At at={[36, 42]} turn={-20} size={0.92}>
          {wings([0, 0])}
        </At>
        <Limb d="M41 88l-2 9h-4" colour={COCOA} />
      </Pair>
      <At at={[50, 68]}>
        <Shape d={scallops(27, 22, 16)} fill={FUZZ} lit={[-12, -10]} />
      </At>
      <Shape
        d="M24 58Q50 72 76 58q3 4 1 9Q50 80 23 67q-2-5 1-9zM25 76Q50 87 75 76q0 5-6 7Q50 91 31 83q-6-2-6-7z"
        fill={COCOA}
      />
      <Feelers at={[50, 22]} size={1.2} tip={ORANGE} />
      <At at={[50, 43]}>
        <Shape d={scallops(21, 18, 14)} fill={FUZZ} lit={[-10, -12]} />
      </At>
      <Line d="M35 34q2-3 5-4" colour={LIGHT} width={3} />
      <Face at={[50, 42]} size={1.15} look="laughing" mouth="laugh" />
      <Stem d="M86 82L89 62" width={1.8} />
      <Floret at={[89, 60]} fill={ROSE} />
      <Limb d="M75 68q5 7 12 6M25 68q-8 1-13-6" colour={COCOA} />
    </Drawing>
  );
}
