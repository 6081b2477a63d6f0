import type { ReactElement } from 'react';
import { Scene } from '../garden/Scene';
import { Text } from './Text';

/** Stands in for a game that cannot start. */
export function ProblemNotice({ children }: { children: string }): ReactElement {
  return (
    <Scene>
      <p role="alert" className="le-card le-problem" data-part="problem">
        <Text>{children}</Text>
      </p>
    </Scene>
  );
}
