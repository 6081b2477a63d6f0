import { browserStore } from '@learn-em/react';
import * as v from 'valibot';
import { nameOf, newId, type Draft } from './draft';
import { fingerprintOf, fromSavedList, isWhole, savedList, toSavedList } from './saved-list';

/** What the teacher is told. The store does the expiring, and a test ties the two together. */
export const BIN_DAYS = 30;
/** Earlier versions share the browser's few megabytes with the lists themselves, and with pupils' gardens. */
const MAX_EARLIER_WORDS = 20_000;

const settings = v.looseObject({
  openList: v.optional(v.string()),
  playerUrl: v.optional(v.string()),
  formUrl: v.optional(v.string()),
  slipLine: v.optional(v.string()),
  groupSizes: v.optional(v.string()),
});
type SettingName = keyof typeof settings.entries;

const binnedList = v.object({
  savedAt: v.number(),
  why: v.picklist(['deleted', 'changed']),
  list: savedList,
});

export type Shelved = { id: string; name: string; savedAt: number; draft: Draft };
/** A deleted list, or an earlier version of one that was changed. `savedAt` is when it went into the bin. */
export type Binned = Shelved & { why: 'deleted' | 'changed' };

/** Each list is a document of its own, so that two tabs cannot overwrite each other's lists. */
type Kind = 'list' | 'deleted-list';

function read<Value extends object>(kind: Kind, name: string): Value | undefined {
  return browserStore.open<Value>(kind, { name }).read();
}

function write(kind: Kind, name: string, value: object | undefined): boolean {
  return browserStore.open(kind, { name }).change(() => value);
}

/** Gives the new document's name. The old one goes first, so that a move works with no room for both. */
function move(from: Kind, name: string, to: Kind, value: object): string | undefined {
  const [stored, newName] = [read(from, name), newId()];
  if (!stored || !write(from, name, undefined)) return undefined;
  if (write(to, newName, value)) return newName;
  write(from, name, stored);
  return undefined;
}

function shelved(id: string): Shelved | undefined {
  const stored = read('list', id);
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
  browserStore.persist();
  return browserStore.open('list', { name: draft.id }).change((stored) => {
    if (stored && !isWhole(stored, v.parse(savedList, stored)))
      throw new Error('The stored list is damaged.');
    return toSavedList(draft, savedAt);
  });
}

/** The lists in this browser, newest first. One that cannot be read is left alone. */
export function shelvedLists(): Shelved[] {
  return browserStore
    .names('list')
    .flatMap((id) => shelved(id) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Takes a list off the shelf with no way back: one that is empty, is held elsewhere, or was asked about. */
export function dropList(id: string): void {
  write('list', id, undefined);
}

/** Whether this browser is known to erase what is stored without being asked. */
export function mayBeErased(): boolean {
  return browserStore.risk() !== undefined;
}

/** Calls back when another tab may have changed a list. Returns the way to stop. */
export function watchLists(onChange: () => void): () => void {
  return browserStore.watch(onChange);
}

/** Clears away what has been in the bin too long, which the store does whenever it is asked what is there. */
export function sweepBin(): void {
  browserStore.names('deleted-list');
}

/** Deleted lists and earlier versions, newest first. */
export function binnedLists(): Binned[] {
  return browserStore
    .names('deleted-list')
    .flatMap((id): Binned[] => {
      const parsed = v.safeParse(binnedList, read('deleted-list', id));
      if (!parsed.success) return [];
      const { savedAt, why, list } = parsed.output;
      const draft = fromSavedList(newId(), list);
      return [{ id, name: nameOf(draft), savedAt, why, draft }];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Moves a list to the bin, and gives its id there. If the bin has no room, the list stays where it was. */
export function deleteList(id: string): string | undefined {
  return move('list', id, 'deleted-list', { savedAt: Date.now(), why: 'deleted', list: read('list', id) });
}

/** False if it was not kept. */
export function keepEarlierVersion(draft: Draft): boolean {
  const older = binnedLists().filter(({ why }) => why === 'changed');
  const savedAt = Date.now();
  if (!write('deleted-list', newId(), { savedAt, why: 'changed', list: toSavedList(draft, savedAt) }))
    return false;
  const fingerprint = fingerprintOf(draft);
  let words = draft.rows.length;
  for (const { id, draft: earlier } of older) {
    const isRepeat = fingerprintOf(earlier) === fingerprint;
    if (!isRepeat) words += earlier.rows.length;
    if (isRepeat || words > MAX_EARLIER_WORDS) eraseBinned(id);
  }
  return true;
}

/** Puts a binned list on the shelf as a list of its own. False if there is no room, or it has left the bin. */
export function bringBack(binId: string): boolean {
  const list = read<{ list: object }>('deleted-list', binId)?.list;
  return !!list && !!move('deleted-list', binId, 'list', list);
}

export function eraseBinned(binId: string): void {
  write('deleted-list', binId, undefined);
}

export function loadSetting(name: SettingName): string {
  const parsed = v.safeParse(settings, browserStore.open('list-maker').read());
  return (parsed.success && parsed.output[name]) || '';
}

/** False if it was not kept. */
export function saveSetting(name: SettingName, value: string): boolean {
  // Parsing throws for damaged settings, and then the store leaves them as they are.
  return browserStore
    .open('list-maker')
    .change((stored = {}) => ({ ...v.parse(settings, stored), [name]: value }));
}
