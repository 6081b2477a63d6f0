import type { Change } from './changes';
import type { Stored } from './database';

export type Fault = 'full' | 'blocked' | 'newer';

/** What is stored, with the changes that are not stored yet. */
export type Classes = Stored & { isLoaded: boolean; isSaved: boolean; fault?: Fault };

export type ClassStore = {
  read: () => Classes;
  subscribe: (onChange: () => void) => () => void;
  /** It shows at once. The promise says whether it was stored; if not, it is tried again with the next one. */
  change: (change: Change) => Promise<boolean>;
  /** Catches up with other tabs, and tries again to store what is waiting. */
  sync: () => Promise<boolean>;
};

function faultOf(error: unknown): Fault {
  const { name } = Object(error) as Error;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

export function createClassStore(
  transact: (changes: readonly Change[]) => Promise<Stored>,
  onStored: () => void,
): ClassStore {
  const listeners = new Set<() => void>();
  let shown: Classes = { classes: [], unreadable: [], isLoaded: false, isSaved: true };
  let waiting: Change[] = [];
  let queue = Promise.resolve(true);

  function show(next: Partial<Classes>): void {
    shown = { ...shown, ...next, isSaved: waiting.length === 0 };
    listeners.forEach((listener) => listener());
  }

  async function flush(): Promise<boolean> {
    const batch = [...waiting];
    try {
      const { classes, unreadable } = await transact(batch);
      waiting = waiting.slice(batch.length);
      show({
        classes: waiting.reduce((now, change) => change(now), classes),
        unreadable,
        isLoaded: true,
        fault: undefined,
      });
      if (batch.length > 0) onStored();
      return true;
    } catch (error) {
      show({ isLoaded: true, fault: faultOf(error) });
      return false;
    }
  }

  return {
    read: () => shown,
    subscribe(onChange) {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
    change(change) {
      waiting.push(change);
      show({ classes: change(shown.classes) });
      // Quick typing is stored by whichever flush comes first.
      return (queue = queue.then(() => !waiting.includes(change) || flush()));
    },
    sync: () => (queue = queue.then(flush)),
  };
}
