import { useEffect, useState } from 'react';
import { welcome, type Visitor } from '@learn-em/core/internal';
import { useChime } from '../../speech/useChime';
import type { KeptGarden } from './useGardenRecord';

/** Who is being celebrated. They count as welcomed as soon as they are shown, so that it never happens twice. */
export function useArrivals(
  newcomers: readonly Visitor[],
  change: KeptGarden['change'],
): [arrivals: readonly Visitor[], finish: () => void] {
  const [shown, setShown] = useState<readonly Visitor[]>([]);
  const chime = useChime();
  const arrivals = [...new Set([...shown, ...newcomers])];
  if (arrivals.length > shown.length) setShown(arrivals);
  useEffect(() => {
    if (newcomers.length === 0) return;
    change(welcome);
    chime('win');
    // eslint-disable-next-line react-hooks/exhaustive-deps -- It is for when somebody comes, and nothing else.
  }, [newcomers.join()]);
  return [arrivals, () => setShown([])];
}
