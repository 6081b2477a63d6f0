import type { ReactElement } from 'react';
import { browserStorage, useLearners } from '@learn-em/react';
import { KeptActivity } from './KeptActivity';
import type { PlayerProps } from './player-props';

/** The one activity of a link or an offline file, for the children who use this browser. */
export function KeptPage(props: PlayerProps): ReactElement {
  return <KeptActivity {...props} learners={useLearners(browserStorage)} />;
}
