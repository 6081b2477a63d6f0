import { useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { browserStorage, useLearners, type UseLearnersResult } from '@learn-em/react';

const listeners = /* @__PURE__ */ new Set<(learners: UseLearnersResult) => void>();
let latest: UseLearnersResult | undefined;
let isStarted = false;

/** Draws nothing. Each game is a root of its own, so what they share is held in one more. */
function Holder(): null {
  const learners = useLearners(browserStorage);
  useLayoutEffect(() => {
    latest = learners;
    for (const listener of listeners) listener(learners);
  });
  return null;
}

/** Who is playing, the same for every game on the page. Storage is not touched until one of them asks. */
export function usePageLearners(): UseLearnersResult | undefined {
  const [learners, setLearners] = useState(latest);
  useLayoutEffect(() => {
    listeners.add(setLearners);
    if (!isStarted) createRoot(document.createElement('div')).render(<Holder />);
    isStarted = true;
    return () => void listeners.delete(setLearners);
  }, []);
  return learners;
}
