import type { ProgressStorage } from './storage';

export type KeepingStatus = 'loading' | 'kept' | 'memory' | 'failed';

/** After this long, play stops waiting for storage. An answer that comes later is still used. */
const PATIENCE_MS = 4000;

/** How an exchange with storage ends. If it keeps a child waiting, `onSlow` is called meanwhile. */
export async function statusAfter(exchange: Promise<void>, onSlow: () => void): Promise<KeepingStatus> {
  const timer = setTimeout(onSlow, PATIENCE_MS);
  try {
    await exchange;
    return 'kept';
  } catch {
    return 'failed';
  } finally {
    clearTimeout(timer);
  }
}

/** The keepers that a page shares for one storage. A server renders for many children, so it shares none. */
export function sharedIn<Keeper>(
  inUse: WeakMap<ProgressStorage, Map<string, Keeper>>,
  storage: ProgressStorage | undefined,
): Map<string, Keeper> {
  const keepers = (storage && inUse.get(storage)) ?? new Map<string, Keeper>();
  if (storage && typeof document !== 'undefined') inUse.set(storage, keepers);
  return keepers;
}
