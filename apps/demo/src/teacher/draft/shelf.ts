import * as v from 'valibot';
import { openSlot } from '../../shell/slot';
import { nameOf, newId, type Draft } from './draft';
import { fingerprintOf, fromSavedList, isWhole, savedList, toSavedList } from './saved-list';

/** Each list has a key of its own, so that two tabs cannot overwrite each other's lists. */
const LIST_KEY = 'learn-em:list:';
const BIN_KEY = 'learn-em:deleted-list:';
const SETTINGS_KEY = 'learn-em:list-maker';

export const BIN_DAYS = 30;
/** Earlier versions share the browser's few megabytes with the lists themselves, and with pupils' gardens. */
const MAX_EARLIER_WORDS = 20_000;

const settings = v.looseObject({
  version: v.literal(1),
  openList: v.optional(v.string()),
  playerUrl: v.optional(v.string()),
});

const binnedList = v.object({
  version: v.literal(1),
  savedAt: v.number(),
  why: v.picklist(['deleted', 'changed']),
  list: savedList,
});

export type Shelved = { id: string; name: string; savedAt: number; draft: Draft };
/** A deleted list, or an earlier version of one that was changed. `savedAt` is when it went into the bin. */
export type Binned = Shelved & { why: 'deleted' | 'changed' };

const read = (key: string): unknown => openSlot(key).value;
const write = (key: string, value: { version: 1 }): boolean => openSlot(key).save(value);

function remove(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // With no storage, there is nothing to delete.
  }
}

function idsUnder(prefix: string): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '')
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

function shelved(id: string): Shelved | undefined {
  const stored = read(LIST_KEY + id);
  const parsed = v.safeParse(savedList, stored);
  if (!parsed.success) return undefined;
  // What can be read of a damaged list opens as a copy, so that the stored text is never overwritten.
  const draft = fromSavedList(isWhole(stored, parsed.output) ? id : newId(), parsed.output);
  return { id, name: nameOf(draft), savedAt: parsed.output.savedAt, draft };
}

export function loadList(id: string): Draft | undefined {
  return shelved(id)?.draft;
}

/** False if it was not kept. */
export function saveList(draft: Draft, savedAt = Date.now()): boolean {
  const isOurs = read(LIST_KEY + draft.id) === undefined || loadList(draft.id)?.id === draft.id;
  return isOurs && write(LIST_KEY + draft.id, toSavedList(draft, savedAt));
}

/** The lists in this browser, newest first. One that cannot be read is left alone. */
export function shelvedLists(): Shelved[] {
  return idsUnder(LIST_KEY)
    .flatMap((id) => shelved(id) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Takes a list off the shelf with no way back, so it is only for one that is empty or held elsewhere. */
export function dropList(id: string): void {
  remove(LIST_KEY + id);
}

/** Calls back when another tab changes a list. Returns the way to stop. */
export function watchList(id: string, onChange: () => void): () => void {
  function listen({ key }: StorageEvent): void {
    if (key === LIST_KEY + id) onChange();
  }
  addEventListener('storage', listen);
  return () => removeEventListener('storage', listen);
}

/** Deleted lists and earlier versions, newest first. */
export function binnedLists(): Binned[] {
  return idsUnder(BIN_KEY)
    .flatMap((id): Binned[] => {
      const parsed = v.safeParse(binnedList, read(BIN_KEY + id));
      if (!parsed.success) return [];
      const { savedAt, why, list } = parsed.output;
      if (Date.now() - savedAt > BIN_DAYS * 86_400_000) {
        remove(BIN_KEY + id);
        return [];
      }
      const draft = fromSavedList(newId(), list);
      return [{ id, name: nameOf(draft), savedAt, why, draft }];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Moves a list to the bin, and gives its id there. If the bin has no room, the list stays where it was. */
export function deleteList(id: string): string | undefined {
  const stored = read(LIST_KEY + id) as { version: 1 } | undefined;
  if (!stored) return undefined;
  const binId = newId();
  // The list leaves first, so that it can be deleted when there is no room for it twice.
  remove(LIST_KEY + id);
  const binned = { version: 1, savedAt: Date.now(), why: 'deleted', list: stored } as const;
  if (write(BIN_KEY + binId, binned)) return binId;
  write(LIST_KEY + id, stored);
  return undefined;
}

/** False if it was not kept. */
export function keepEarlierVersion(draft: Draft): boolean {
  const fingerprint = fingerprintOf(draft);
  const older = binnedLists().filter(({ why }) => why === 'changed');
  const savedAt = Date.now();
  const binned = { version: 1, savedAt, why: 'changed', list: toSavedList(draft, savedAt) } as const;
  if (!write(BIN_KEY + newId(), binned)) return false;
  let words = draft.rows.length;
  for (const { id, draft: earlier } of older) {
    if (fingerprintOf(earlier) === fingerprint || (words += earlier.rows.length) > MAX_EARLIER_WORDS)
      eraseBinned(id);
  }
  return true;
}

/** Puts a binned list on the shelf as a list of its own. False if there is no room, and then it stays in the bin. */
export function bringBack(binId: string): boolean {
  const binned = read(BIN_KEY + binId) as { version: 1; list: { version: 1 } } | undefined;
  if (!binned) return true;
  remove(BIN_KEY + binId);
  if (write(LIST_KEY + newId(), binned.list)) return true;
  write(BIN_KEY + binId, binned);
  return false;
}

export function eraseBinned(binId: string): void {
  remove(BIN_KEY + binId);
}

export function loadSetting(name: 'openList' | 'playerUrl'): string {
  const parsed = v.safeParse(settings, read(SETTINGS_KEY));
  return (parsed.success && parsed.output[name]) || '';
}

export function saveSetting(name: 'openList' | 'playerUrl', value: string): void {
  const parsed = v.safeParse(settings, read(SETTINGS_KEY) ?? { version: 1 });
  if (parsed.success && parsed.output[name] !== value)
    write(SETTINGS_KEY, { ...parsed.output, [name]: value });
}
