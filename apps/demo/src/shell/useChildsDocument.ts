import { useState } from 'react';
import { browserStore, type StoredKind, type UseLearnersResult } from '@learn-em/react';

/** Differs for each child who plays, and when a guest takes a name. */
export function childKey({ turn, learner }: UseLearnersResult): string {
  return `${turn} ${learner?.id}`;
}

/**
 * State that is kept for whoever is playing, and whether its last change was stored. `read` checks what was stored,
 * and fills in what is missing.
 */
export function useChildsDocument<Value extends object>(
  kind: StoredKind,
  learners: UseLearnersResult,
  read: (stored: Partial<Value> | undefined) => Value,
): [value: Value, set: (value: Value) => void, isKept: boolean] {
  const child = childKey(learners);
  const slot = browserStore.open<Value>(kind, { learnerId: learners.learner?.id });
  const [held, setHeld] = useState(() => ({ child, value: read(slot.read()), isKept: true }));
  const value = held.child === child ? held.value : read(slot.read());
  if (held.child !== child) setHeld({ child, value, isKept: true });

  function set(next: Value): void {
    setHeld({ child, value: next, isKept: slot.change(() => next) });
  }

  return [value, set, held.isKept];
}
