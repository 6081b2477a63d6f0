import { statusAfter, type KeepingStatus } from './keeping';
import type { ProgressStorage } from './storage';

type Place = Pick<ProgressStorage, 'getItem' | 'setItem'>;

/** A kind of document that merges in any order. */
export type Merging<Value> = {
  empty(): Value;
  /** Gives `undefined` for text that is damaged or from a newer release. */
  read(text: string): Value | undefined;
  merge(a: Value, b: Value): Value;
};

export type MergingKeeper<Value> = {
  now(): { value: Value; status: KeepingStatus };
  /** Shows a change at once, then stores it. With no change, it only catches up with storage. */
  update(change?: (value: Value) => Value): Promise<void>;
  /** Takes a newer object for the same storage, as an inline prop gives on every render. */
  storeIn(storage: ProgressStorage | undefined): void;
};

/** Holds one document in step with storage, which other tabs and devices may be writing too. */
export function keepMerged<Value>(
  { empty, read, merge }: Merging<Value>,
  storage: Place | undefined,
  key: string,
  onChange: () => void,
): MergingKeeper<Value> {
  type Change = (value: Value) => Value;
  let kept: { value: Value; status: KeepingStatus } = {
    value: empty(),
    status: storage ? 'loading' : 'memory',
  };
  let settled = kept.value;
  let wasStored = false;
  let queue = Promise.resolve();
  const waiting: Change[] = [];

  const withChanges = (changes: Change[]): Value => changes.reduce((so, change) => change(so), settled);

  function show(status: KeepingStatus): void {
    const value = withChanges(waiting);
    const isSame = JSON.stringify(value) === JSON.stringify(kept.value);
    if (isSame && status === kept.status) return;
    kept = { value: isSame ? kept.value : value, status };
    onChange();
  }

  async function exchange(place: Place): Promise<void> {
    const text = (await place.getItem(key)) ?? null;
    if (text !== null) {
      const stored = read(text);
      // Text that we cannot read may be a newer release's, or mendable, so it is left as it is.
      if (!stored) throw new Error(`${key} is unreadable.`);
      settled = merge(settled, stored);
    } else if (wasStored) {
      // Somebody erased it. Writing our copy back would undo that.
      settled = empty();
    }
    wasStored = text !== null;
    // Changes are replayed on top of what was just read, so that two tabs' tries add up.
    settled = withChanges(waiting.splice(0));
    const merged = JSON.stringify(settled);
    if (merged !== JSON.stringify(empty()) && merged !== text) {
      await place.setItem(key, merged);
      wasStored = true;
    }
  }

  async function catchUp(): Promise<void> {
    const status = storage ? await statusAfter(exchange(storage), () => show('failed')) : 'memory';
    if (status !== 'kept') settled = withChanges(waiting.splice(0));
    show(status);
  }

  return {
    now: () => kept,
    storeIn: (latest) => void (storage = latest),
    update(change) {
      if (change) {
        // A change that throws does so here, to its caller, and never joins the queue.
        kept = { ...kept, value: change(kept.value) };
        waiting.push(change);
        onChange();
      }
      return (queue = queue.then(catchUp));
    },
  };
}
