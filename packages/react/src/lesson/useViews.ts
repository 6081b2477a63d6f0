import { useEffect, useState } from 'react';
import type { Views } from './props';

type Loaded = Exclude<Views, () => unknown>;

export type ViewsInPlay = { views?: Loaded; hasFailed: boolean; tryAgain: () => void };

/** A school's filter may hold a request open for ever. Games that come later than this still start. */
const PATIENCE_MS = 8000;

/** The games, fetched as soon as the home is drawn so that no step waits for them. `source` must be a constant. */
export function useViews(source: Views): ViewsInPlay {
  const [fetched, setFetched] = useState<Loaded>();
  const [{ tries, hasFailed }, setProgress] = useState({ tries: 0, hasFailed: false });
  useEffect(() => {
    if (typeof source !== 'function') return;
    const giveUp = (): void => setProgress((now) => (now.tries === tries ? { tries, hasFailed: true } : now));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    source().then(setFetched, giveUp);
    return () => clearTimeout(timer);
  }, [source, tries]);
  const views = typeof source === 'function' ? fetched : source;
  return {
    views,
    hasFailed: hasFailed && !views,
    tryAgain: () => setProgress({ tries: tries + 1, hasFailed: false }),
  };
}
