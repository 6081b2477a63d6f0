import type { GardenRecord } from '@learn-em/core';
import type { ProgressStorage } from './storage';

const unsaved = /* @__PURE__ */ new WeakMap<ProgressStorage, Map<string | undefined, GardenRecord>>();

/** The records that a storage could not take, by learner. They last as long as the page, or until she is erased. */
export function unsavedGardens(storage: ProgressStorage): Map<string | undefined, GardenRecord> {
  const records = unsaved.get(storage) ?? new Map<string | undefined, GardenRecord>();
  unsaved.set(storage, records);
  return records;
}
