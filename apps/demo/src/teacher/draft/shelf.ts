import { openSlot } from '../../shell/slot';
import { titleOf, type Draft } from './draft';
import { fromSavedList, toSavedList, type SavedList } from './saved-list';

/** Each list has a key of its own, so that two tabs cannot overwrite each other's lists. */
export const LIST_KEY = 'learn-em:list:';
const SETTINGS_KEY = 'learn-em:list-maker';

type Settings = { version: 1; openList?: string; playerUrl?: string };

export type Shelved = { id: string; name: string; size: number; savedAt: number };

export function loadList(id: string): Draft | undefined {
  const saved = openSlot<SavedList>(LIST_KEY + id).value;
  return saved && fromSavedList(id, saved);
}

/** False if it was not kept. */
export function saveList(draft: Draft): boolean {
  return openSlot<SavedList>(LIST_KEY + draft.id).save(toSavedList(draft, Date.now()));
}

export function deleteList(id: string): void {
  try {
    localStorage.removeItem(LIST_KEY + id);
  } catch {
    // With no storage, there is nothing to delete.
  }
}

/** The lists in this browser, newest first. One that cannot be read is left alone. */
export function shelvedLists(): Shelved[] {
  let keys: string[];
  try {
    keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  } catch {
    return [];
  }
  return keys
    .filter((key) => key.startsWith(LIST_KEY))
    .flatMap((key) => {
      const saved = openSlot<SavedList>(key).value;
      const draft = saved && fromSavedList(key.slice(LIST_KEY.length), saved);
      if (!draft) return [];
      const start =
        draft.rows
          .slice(0, 3)
          .map(({ word }) => word)
          .join(', ') || draft.text.slice(0, 30);
      return [
        {
          id: draft.id,
          name: titleOf(draft) || `${start}…`,
          size: draft.rows.length,
          savedAt: Number(saved.savedAt) || 0,
        },
      ];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function loadSetting(name: 'openList' | 'playerUrl'): string {
  const value = openSlot<Settings>(SETTINGS_KEY).value?.[name];
  return typeof value === 'string' ? value : '';
}

export function saveSetting(name: 'openList' | 'playerUrl', value: string): void {
  const slot = openSlot<Settings>(SETTINGS_KEY);
  if (slot.value?.[name] !== value) slot.save({ ...slot.value, version: 1, [name]: value });
}
