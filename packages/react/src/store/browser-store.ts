import { eraseChildren } from './children';
import type { Address, StoredKind } from './keys';
import { openSlot, slotNames, type Slot } from './slot';
import { watchStorage } from './watch';

export type BrowserStore = {
  /** One document. A child's is erased with the child, and a guest's goes with her when she takes a name. */
  open<Value extends object>(kind: StoredKind, address?: Address): Slot<Value>;
  /** The names of the readable documents of a kind that has many. */
  names(kind: StoredKind, learnerId?: string): string[];
  /** Calls `onChange` when storage may have changed, until the function that it returns is called. */
  watch(onChange: () => void): () => void;
  /** Erases every learner and the guest, and leaves a teacher's lists. False if storage is blocked. */
  eraseChildren(): boolean;
};

/** What a whole site keeps in this browser beside `useLearners(browserStorage)`. */
export const browserStore: BrowserStore = {
  open: openSlot,
  names: slotNames,
  watch: watchStorage,
  eraseChildren,
};
