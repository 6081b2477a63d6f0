import { readGardenRecord, type GardenRecord } from '@learn-em/core';
import { emptyGardenRecord, mergeGardenRecords } from '@learn-em/core/internal';
import { keyOf } from './keys';
import { keepMerged, type Merging, type MergingKeeper } from './merging-keeper';
import { openSlot } from './slot';
import type { ProgressStorage } from './storage';
import { unsavedGardens } from './unsaved-gardens';
import { announceChange } from './watch';

const GARDEN: Merging<GardenRecord> = {
  empty: emptyGardenRecord,
  merge: mergeGardenRecords,
  read(text) {
    const stored = readGardenRecord(text);
    return stored.ok ? stored.record : undefined;
  },
};

/** Holds the record of a child's garden in step with storage. With no `learnerId`, she is the guest. */
export function keepGarden(
  storage: ProgressStorage | undefined,
  learnerId: string | undefined,
  onChange: () => void = () => {},
): MergingKeeper<GardenRecord> {
  return keepMerged(GARDEN, storage, keyOf('garden', { learnerId }), onChange);
}

export function readGarden(learnerId: string | undefined): GardenRecord | undefined {
  return GARDEN.read(JSON.stringify(openSlot('garden', { learnerId }).read() ?? null));
}

export async function addGarden(
  storage: ProgressStorage,
  learnerId: string | undefined,
  added: GardenRecord,
): Promise<boolean> {
  const keeper = keepGarden(storage, learnerId);
  await keeper.update((own) => mergeGardenRecords(own, added));
  announceChange();
  return keeper.now().status === 'kept';
}

/** Gives a learner the guest's garden. If it cannot be stored, it stays the guest's. */
export async function adoptGarden(
  storage: ProgressStorage,
  learnerId: string,
  from = storage,
): Promise<void> {
  try {
    const stored = GARDEN.read((await from.getItem(keyOf('garden'))) ?? '');
    const unsaved = unsavedGardens(from).get(undefined);
    const guests = stored && unsaved ? mergeGardenRecords(stored, unsaved) : (stored ?? unsaved);
    if (!guests || !(await addGarden(storage, learnerId, guests))) return;
    unsavedGardens(from).delete(undefined);
    await from.removeItem(keyOf('garden'));
    announceChange();
  } catch {
    // Her progress has gone with her, and earns the same visitors again.
  }
}
