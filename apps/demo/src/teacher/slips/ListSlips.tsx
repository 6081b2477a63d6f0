import { useEffect, useState, type ReactElement } from 'react';
import type { Draft } from '../draft/draft';
import { linksOf, type WeekLinks } from '../plan/links';
import { Slips } from './Slips';

/** The slips of the list that is open in the lesson maker. */
export function ListSlips({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactElement {
  const [links, setLinks] = useState<WeekLinks>();
  useEffect(() => {
    let isCurrent = true;
    void linksOf(draft).then((made) => isCurrent && setLinks(made));
    return () => void (isCurrent = false);
  }, [draft]);
  return <Slips links={links} backTo="list" onClose={onClose} />;
}
