import { useEffect, useState } from 'react';
import { loadGarden, type LazyGarden } from './load-garden';

/** The garden's code, fetched once `attempt` is above zero. If that fails, a new `attempt` tries again. */
export function useGardenCode(attempt: number): { code?: LazyGarden; hasFailed: boolean } {
  const [code, setCode] = useState<LazyGarden>();
  const [failed, setFailed] = useState<number>();
  useEffect(() => {
    if (attempt > 0 && !code) loadGarden().then(setCode, () => setFailed(attempt));
  }, [attempt, code]);
  return { code, hasFailed: !code && failed === attempt };
}
