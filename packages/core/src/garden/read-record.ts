import type { Problem } from '../errors';
import { emptyGardenRecord, mergeGardenRecords, TAG_LENGTH, type GardenRecord } from './record';

export type ReadGardenResult = { ok: true; record: GardenRecord } | { ok: false; error: Problem };

const GROWTHS = 6;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

const isTableOf = (table: unknown, fits: (value: unknown) => boolean): boolean =>
  !!table && typeof table === 'object' && !Array.isArray(table) && Object.values(table).every(fits);

const isTags = (tags: unknown): boolean => typeof tags === 'string' && tags.length % TAG_LENGTH === 0;

function isWhole({ version, suns, winners = {}, heights, plants, welcomed }: GardenRecord): boolean {
  return (
    version === 1 &&
    isTableOf(suns, isCount) &&
    isTableOf(winners, isTags) &&
    heights.length <= GROWTHS &&
    heights.every(isTags) &&
    isTableOf(plants, (one) => Array.isArray(one) && one.length === 2 && one.every(isCount)) &&
    isCount(welcomed)
  );
}

/** Opens the JSON text of a garden's record, from storage or a file. Text that fails should not be overwritten. */
export function readGardenRecord(text: string): ReadGardenResult {
  try {
    const stored = JSON.parse(text) as GardenRecord;
    if (stored.version > 1) {
      const message = "This garden is from a newer version of Learn 'Em.";
      return { ok: false, error: { code: 'newer-version', message } };
    }
    if (isWhole(stored)) return { ok: true, record: mergeGardenRecords(emptyGardenRecord(), stored) };
  } catch {
    // Whatever failed, the answer is the same.
  }
  return {
    ok: false,
    error: { code: 'damaged', message: "This is not a Learn 'Em garden, or it is damaged." },
  };
}
