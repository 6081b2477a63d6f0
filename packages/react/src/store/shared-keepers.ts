import { sharedIn } from './keeping';
import { keyOf } from './keys';
import { keepProgress, type ProgressKeeper } from './progress-keeper';
import type { ProgressStorage } from './storage';
import { announceChange } from './watch';

/** One learner's progress, for everything on the page that uses it. */
export type SharedKeeper = ProgressKeeper & {
  /** Calls `onChange` until the function that it returns is called. With no listener left, the keeper is let go. */
  subscribe(onChange: () => void): () => void;
};

const inUse = /* @__PURE__ */ new WeakMap<ProgressStorage, Map<string, SharedKeeper>>();

/** The page's keeper for this learner in this storage. With no storage, it is a new one that nobody shares. */
export function keeperFor(storage: ProgressStorage | undefined, learnerId: string): SharedKeeper {
  const keepers = sharedIn(inUse, storage);
  const known = keepers.get(learnerId);
  if (known) return known;

  const listeners = new Set<() => void>();
  const keeper = keepProgress(storage, keyOf('progress', { learnerId }), () =>
    listeners.forEach((each) => each()),
  );
  let lastUpdate = Promise.resolve();
  const shared: SharedKeeper = {
    ...keeper,
    update(change) {
      lastUpdate = keeper.update(change);
      // Another object may lead to the same storage. Its keeper must now read this change, and mend any clash.
      return change && storage ? lastUpdate.then(announceChange) : lastUpdate;
    },
    subscribe(onChange) {
      listeners.add(onChange);
      if (!keepers.has(learnerId)) keepers.set(learnerId, shared);
      return () => {
        listeners.delete(onChange);
        void lastUpdate.then(
          () => listeners.size === 0 && keepers.get(learnerId) === shared && keepers.delete(learnerId),
        );
      };
    },
  };
  keepers.set(learnerId, shared);
  return shared;
}
