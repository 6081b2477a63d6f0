import { emptyProgress, mergeProgress, readProgress, type Progress } from '@learn-em/core';
import type { ProgressStorage } from './storage';

export type KeepingStatus = 'loading' | 'kept' | 'memory' | 'failed';

export type Kept = { progress: Progress; status: KeepingStatus };

type Change = (progress: Progress) => Progress;

export type ProgressKeeper = {
  now(): Kept;
  /** Shows a change at once, then stores it. With no change, it only catches up with storage. */
  update(change?: Change): Promise<void>;
  /** Takes a newer object for the same storage, as an inline prop gives on every render. */
  storeIn(storage: ProgressStorage | undefined): void;
};

/** After this long, play stops waiting for storage. An answer that comes later is still used. */
export const PATIENCE_MS = 4000;

/** Holds one learner's progress in step with storage, which other tabs and devices may be writing too. */
export function keepProgress(
  storage: Pick<ProgressStorage, 'getItem' | 'setItem'> | undefined,
  key: string,
  onChange: () => void,
): ProgressKeeper {
  let kept: Kept = { progress: emptyProgress(), status: storage ? 'loading' : 'memory' };
  let settled = kept.progress;
  let wasStored = false;
  let queue = Promise.resolve();
  const waiting: Change[] = [];

  const withChanges = (changes: Change[]): Progress => changes.reduce((so, change) => change(so), settled);

  function show(status: KeepingStatus): void {
    const progress = withChanges(waiting);
    const isSame = JSON.stringify(progress) === JSON.stringify(kept.progress);
    if (isSame && status === kept.status) return;
    kept = { progress: isSame ? kept.progress : progress, status };
    onChange();
  }

  async function exchange(): Promise<KeepingStatus> {
    if (!storage) return 'memory';
    const text = (await storage.getItem(key)) ?? null;
    if (text !== null) {
      const stored = readProgress(text);
      // Text that we cannot read may be a newer release's, or mendable, so it is left as it is.
      if (!stored.ok) return 'failed';
      settled = mergeProgress(settled, stored.progress);
    } else if (wasStored) {
      // Somebody erased it. Writing our copy back would undo that.
      settled = emptyProgress();
    }
    wasStored = text !== null;
    // Changes are replayed on top of what was just read, so that two tabs' tries add up.
    settled = withChanges(waiting.splice(0));
    const merged = JSON.stringify(settled);
    if (settled.words.length > 0 && merged !== text) {
      await storage.setItem(key, merged);
      wasStored = true;
    }
    return 'kept';
  }

  async function catchUp(): Promise<void> {
    const timer = setTimeout(show, PATIENCE_MS, 'failed');
    const status = await exchange().catch((): KeepingStatus => 'failed');
    clearTimeout(timer);
    if (status !== 'kept') settled = withChanges(waiting.splice(0));
    show(status);
  }

  return {
    now: () => kept,
    storeIn: (latest) => void (storage = latest),
    update(change) {
      if (change) {
        // A change that throws does so here, to its caller, and never joins the queue.
        kept = { ...kept, progress: change(kept.progress) };
        waiting.push(change);
        onChange();
      }
      return (queue = queue.then(catchUp));
    },
  };
}
