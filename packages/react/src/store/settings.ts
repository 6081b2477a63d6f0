import type { PupilSettings } from '@learn-em/core';
import { knownSettings } from '@learn-em/core/internal';
import { isEqual } from '../frame/is-equal';
import { readDocument, writeDocument } from './document';
import { sharedIn, statusAfter, type KeepingStatus } from './keeping';
import { keyOf } from './keys';
import { browserStorage, type ProgressStorage } from './storage';
import { announceChange } from './watch';

/** Only what a child has chosen, so that a teacher's defaults apply to the rest. A later release may add others. */
export type StoredSettings = { chosen: Record<string, unknown> };

export type KeptSettings = { chosen: PupilSettings; status: KeepingStatus };

/** One child's choices, for everything on the page that uses them. */
export type SettingsKeeper = {
  now(): KeptSettings;
  /** Calls `onChange` until the function that it returns is called. */
  subscribe(onChange: () => void): () => void;
  /** Reads what another tab may have stored. */
  catchUp(): Promise<void>;
  /** The same for this browser's storage, and safe during a render: a keeper that is watched is up to date already. */
  readIfUnwatched(): void;
  /** Applies at once, and is then stored over the latest choices. `undefined` takes a choice back. */
  change(part: PupilSettings): Promise<void>;
  /** Removes her choices, even unreadable ones. It rejects if storage fails. */
  erase(): Promise<void>;
};

const choicesIn = (text: string | null | undefined): StoredSettings['chosen'] => ({
  ...readDocument<StoredSettings>('settings', text)?.chosen,
});

/** Unlike progress, choices do not merge: the latest wins, and one can be taken back. */
function keepSettings(storage: ProgressStorage | undefined, key: string): SettingsKeeper {
  const listeners = new Set<() => void>();
  let stored: StoredSettings['chosen'] = {};
  // With a full store these stay, and so last for the visit.
  let unsaved: PupilSettings = {};
  let kept: KeptSettings = { chosen: {}, status: storage ? 'loading' : 'memory' };
  let queue = Promise.resolve();
  let erasures = 0;

  function show(status = kept.status): void {
    const next = { chosen: knownSettings({ ...stored, ...unsaved }), status };
    if (isEqual(next, kept)) return;
    kept = next;
    for (const listener of [...listeners]) listener();
  }

  const statusAfterReading = (): KeepingStatus => (Object.keys(unsaved).length > 0 ? kept.status : 'kept');

  /** This browser's storage answers at once, so the first picture that she sees is already her own. */
  function readAtOnce(): void {
    try {
      stored = choicesIn(localStorage.getItem(key));
      show(statusAfterReading());
    } catch {
      show('failed');
    }
  }

  async function exchange(from: ProgressStorage, saves: boolean): Promise<void> {
    const before = erasures;
    const latest = choicesIn(await from.getItem(key));
    if (before !== erasures) return;
    stored = latest;
    if (!saves) return show(statusAfterReading());
    const saving = unsaved;
    const chosen = Object.fromEntries(
      Object.entries({ ...stored, ...saving }).filter(([, value]) => value !== undefined),
    );
    if (Object.keys(chosen).length > 0) await from.setItem(key, writeDocument('settings', { chosen }));
    else await from.removeItem(key);
    if (before !== erasures) return;
    stored = chosen;
    if (unsaved === saving) unsaved = {};
    show('kept');
    announceChange();
  }

  function inTurn(saves: boolean): Promise<void> {
    if (!storage) return queue;
    const exchanged = queue.then(() => exchange(storage, saves));
    queue = statusAfter(exchanged, () => show('failed')).then((status) => {
      if (status === 'failed') show(status);
    });
    return queue;
  }

  return {
    now: () => kept,
    subscribe(onChange) {
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },
    catchUp: async () => (storage === browserStorage ? readAtOnce() : inTurn(false)),
    readIfUnwatched() {
      if (listeners.size === 0 && typeof document !== 'undefined') readAtOnce();
    },
    change(part) {
      unsaved = { ...unsaved, ...part };
      show();
      return inTurn(true);
    },
    erase() {
      [stored, unsaved] = [{}, {}];
      erasures++;
      show();
      const erased = queue.then(async () => {
        if (typeof (await storage?.getItem(key)) === 'string') await storage?.removeItem(key);
        announceChange();
      });
      queue = erased.catch(() => {});
      return erased;
    },
  };
}

const inUse = /* @__PURE__ */ new WeakMap<ProgressStorage, Map<string, SettingsKeeper>>();

/** The page's keeper for a learner, or with no id for the guest. With no storage, it is a new one that nobody shares. */
export function settingsKeeper(storage: ProgressStorage | undefined, learnerId?: string): SettingsKeeper {
  const key = keyOf('settings', { learnerId });
  const keepers = sharedIn(inUse, storage);
  const keeper = keepers.get(key) ?? keepSettings(storage, key);
  keepers.set(key, keeper);
  return keeper;
}

/** Gives a learner the guest's choices, which win over her older ones. If they cannot be stored, the guest's stay. */
export async function adoptSettings(storage: ProgressStorage, learnerId: string): Promise<void> {
  const [guest, learner] = [settingsKeeper(storage), settingsKeeper(storage, learnerId)];
  // Waiting for what is known already would show her the teacher's defaults for a moment.
  const caughtUp = guest.catchUp();
  if (guest.now().status === 'loading') await caughtUp;
  const { chosen } = guest.now();
  if (Object.keys(chosen).length === 0) return;
  await learner.change(chosen);
  if (learner.now().status === 'kept') await guest.erase().catch(() => {});
}
