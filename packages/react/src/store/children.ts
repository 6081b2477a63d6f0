import { adoptArcadeRound, adoptRound } from '@learn-em/core/internal';
import { adoptCues } from './cues';
import { adoptGarden } from './gardens';
import { isChildren, keyOf, kindOf, ownedBy, type StoredKind } from './keys';
import { adoptLessons, lessonKeys } from './lessons';
import { adoptRuns } from './runs';
import { adoptScheme } from './scheme';
import { adoptSettings, settingsKeeper } from './settings';
import { browserKeys, openSlot } from './slot';
import { browserStorage, type ProgressStorage } from './storage';
import { unsavedGardens } from './unsaved-gardens';
import { announceChange } from './watch';

/** How the guest's document joins a learner's own. For any other kind, the guest's takes its place. */
const ADOPT: Partial<Record<StoredKind, (own: never, guest: never) => object>> = {
  cues: adoptCues,
  scheme: adoptScheme,
  round: adoptRound,
  'arcade-round': adoptArcadeRound,
};

/** Removes all that is stored of a learner, or with no id of the guest. It rejects if storage fails. */
export async function eraseChild(storage: ProgressStorage, learnerId?: string): Promise<void> {
  unsavedGardens(storage).delete(learnerId);
  const listed =
    storage === browserStorage ? browserKeys()?.filter((key) => ownedBy(key, learnerId)) : undefined;
  // The keeper may also hold choices that a full store could not take.
  const settings = settingsKeeper(storage, learnerId).erase();
  const others = async (): Promise<unknown> =>
    Promise.all(
      (listed ?? (await knownKeys(storage, learnerId))).map(async (key) => storage.removeItem(key)),
    );
  await Promise.all([settings, others()]);
}

/** A host's storage cannot list its keys, and these and her settings are the only ones that it can hold. */
async function knownKeys(storage: ProgressStorage, learnerId?: string): Promise<string[]> {
  if (!learnerId) return [keyOf('garden')];
  return [
    keyOf('garden', { learnerId }),
    keyOf('progress', { learnerId }),
    keyOf('runs', { learnerId }),
    ...(await lessonKeys(storage, learnerId)),
  ];
}

/** Removes every child from this browser. It goes by key, so that what is too damaged to read goes too. */
export function eraseChildren(): boolean {
  const keys = browserKeys();
  unsavedGardens(browserStorage).clear();
  for (const key of keys ?? []) {
    const kind = kindOf(key);
    if (kind && isChildren(kind)) localStorage.removeItem(key);
  }
  settingsKeeper(browserStorage)
    .erase()
    .catch(() => {});
  announceChange();
  return !!keys;
}

/**
 * Gives a learner the guest's places and choices. One that cannot be stored stays the guest's, and so does a run or
 * a lesson that was last played before `since`.
 */
export function adoptGuest(storage: ProgressStorage, learnerId: string, since = 0): void {
  void adoptGarden(storage, learnerId);
  void adoptSettings(storage, learnerId);
  if (storage !== browserStorage) return;
  adoptRuns(learnerId, since);
  adoptLessons(learnerId, since);
  for (const { kind, name } of (browserKeys() ?? []).flatMap((key) => ownedBy(key) ?? [])) {
    if (['runs', 'lesson', 'garden', 'settings'].includes(kind)) continue;
    const from = openSlot(kind, { name });
    const guest = from.read();
    const adopt = (own?: object): object | undefined => ADOPT[kind]?.(own as never, guest as never) ?? guest;
    if (guest && openSlot(kind, { learnerId, name }).change(adopt)) from.change(() => undefined);
  }
}
