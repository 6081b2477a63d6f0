import { useEffect, useState } from 'react';
import { encodeHandIn, type HandIn } from '@learn-em/core/classroom';
import type { Work } from '../options';

/** It has no `code` if the work was refused. */
export type Signed = { handIn: HandIn; code?: string };

/** The code of the latest work and name. While a newer one is being made, it gives the last and `isFresh` is false. */
export function useCode(work: Work, name: string): { signed?: Signed; isFresh: boolean } {
  // By content, since a host may make the same work anew on every render.
  const key = JSON.stringify({ ...work, name });
  const [made, setMade] = useState<{ key: string; signed: Signed }>();
  useEffect(() => {
    let isWanted = true;
    const handIn = { ...(JSON.parse(key) as Omit<HandIn, 'at'>), at: Math.max(0, Date.now()) };
    void encodeHandIn(handIn)
      .catch(() => undefined)
      .then((code) => isWanted && setMade({ key, signed: { handIn, code } }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { signed: made?.signed, isFresh: made?.key === key };
}
