import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Floret } from '../parts/greenery';
import { Moving } from '../parts/Moving';
import { BLUE, CREAM, ROSE } from '../parts/palette';
import { Drawing, Limb, Line, Shape } from '../parts/shapes';

const FLESH = '#62bf7a';

export function Cactus(): ReactElement {
  return (
    <Drawing>
      <Moving how="wag" from={[60, 52]}>
        <Limb d="M60 52Q79 54 79 32" colour={FLESH} width={12} />
        <Line d="M79 32v4M76 45l2 2M86 36l3-1M84 48l3 2" colour={CREAM} />
      </Moving>
      <Limb d="M40 62Q21 64 21 45" colour={FLESH} width={12} />
      <Shape d="M34 76C30 40 32 15 50 15S70 40 66 76z" fill={FLESH} lit={[42, 28]} />
      <Line
        d="M21 45v4M24 57l-2 2M14 48l-3-1M41 58v4M50 62v4M59 57v4M42 25l-1 3M50 24v3M33 30l-3-2"
        colour={CREAM}
      />
      <Face at={[50, 41]} gap={6.5} size={0.95} />
      <Floret at={[58, 14]} size={1.15} fill={ROSE} />
      <Shape d="M31 78h38l-5 21H36z" fill={BLUE} lit={[40, 84]} />
      <Shape d="M28 72h44v8H28z" fill={BLUE} />
      <Line d="M37 91l4-4l4.5 4l4.5-4l4.5 4l4.5-4l4 4" colour={CREAM} width={2} />
    </Drawing>
  );
}
