import type { ReactElement } from 'react';
import { KeptActivity, type KeptActivityProps } from '../player/KeptActivity';
import { LOCALES } from './folder';
import { ElementFrame } from './InHerLook';
import { usePageLearners } from './page-learners';

type KeptGameProps = Omit<KeptActivityProps, 'locales' | 'learners'>;

/** An element's activity with a link's bars, notice and storage. Mount it afresh for another `activityId`. */
export function KeptGame(props: KeptGameProps): ReactElement | null {
  const learners = usePageLearners();
  return learners ? (
    <KeptActivity {...props} learners={learners} locales={LOCALES} Frame={ElementFrame} />
  ) : null;
}
