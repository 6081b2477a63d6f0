import type { ReactElement } from 'react';
import type { Activity, Problem } from '@learn-em/core';
import { ActivityProblem } from '@learn-em/react/internal';
import { bestLanguage } from '../player/browser-language';
import type { Look } from './attributes';
import { InHerLook } from './InHerLook';

type ElementProblemProps = { problem: Problem; look: Look; activity?: Activity };

/** Why an element cannot play: in her language, or else the one that was asked for, or else the browser's. */
export function ElementProblem({ problem, look, activity }: ElementProblemProps): ReactElement {
  const options = {
    ...activity?.options,
    interfaceLanguage: bestLanguage(activity?.options?.interfaceLanguage),
  };
  return (
    <InHerLook look={{ ...look, hasBar: look.hasBar || look.isKept }} teachers={{ ...activity, options }}>
      {() => <ActivityProblem problem={problem} />}
    </InHerLook>
  );
}
