import type { ReactElement } from 'react';
import { useSiteText } from '../text/useSiteText';
import { Hear } from './Hear';

/** Tells a child that something of hers could not be stored. */
export function Note({ says }: { says: 'roundNotKept' | 'choicesNotKept' | 'placeNotKept' }): ReactElement {
  const note = useSiteText()[says];
  return (
    <p className="note">
      <span role="status">{note}</span> <Hear phrases={[note]} />
    </p>
  );
}
