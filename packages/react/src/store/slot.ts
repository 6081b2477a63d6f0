import { readDocument, writeDocument } from './document';
import { deviceKey, keyOf, type Address, type StoredKind } from './keys';

/** One document in this browser's storage. Text that is damaged, or from a newer release, is never overwritten. */
export type StorageSlot<Value> = {
  /** What is stored now. Only its version has been checked. */
  read(): Value | undefined;
  /**
   * Stores what `change` makes of what is stored now, which another tab may have written. `undefined` removes the
   * document. It gives false if storage is blocked, full or unreadable, or if `change` throws.
   */
  change(change: (stored: Value | undefined) => Value | undefined): boolean;
};

export function openSlot<Value extends object>(kind: StoredKind, address?: Address): StorageSlot<Value> {
  const key = keyOf(kind, address);
  return {
    read() {
      try {
        // A child with no choices of her own starts from the device's.
        return readDocument(kind, localStorage.getItem(key) ?? localStorage.getItem(deviceKey(kind)));
      } catch {
        return undefined;
      }
    },
    change(change) {
      try {
        const before = localStorage.getItem(key);
        const value = change(readDocument(kind, before));
        const text = value && writeDocument(kind, value);
        if (text === undefined) localStorage.removeItem(key);
        else if (text !== before) localStorage.setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Every key in this browser's storage, or `undefined` if it is blocked. */
export function browserKeys(): string[] | undefined {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  } catch {
    return undefined;
  }
}

/** The names of the documents of a kind. Looking clears away those that have expired. */
export function slotNames(kind: StoredKind, learnerId?: string): string[] {
  const start = keyOf(kind, { learnerId });
  const names = (browserKeys() ?? [])
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
  return names.filter((name) => {
    const slot = openSlot(kind, { learnerId, name });
    if (slot.read()) return true;
    slot.change((stored) => stored);
    return false;
  });
}
