/** One versioned document in the browser's storage. */
export type Slot<T> = {
  value: T | undefined;
  /** False if it was not kept. */
  save: (value: T) => boolean;
};

/**
 * Opens a document of version 1. Text that cannot be read, because it is damaged or from a newer release, is
 * never overwritten.
 */
export function openSlot<T extends { version: 1 }>(key: string): Slot<T> {
  function read(): T | undefined {
    const text = localStorage.getItem(key);
    const value = text === null ? undefined : (JSON.parse(text) as T | null);
    if (value === undefined || value?.version === 1) return value;
    throw new Error('Not a document of this version');
  }

  function save(value: T): boolean {
    try {
      // Another tab may have written since the slot was opened.
      read();
      localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  try {
    return { value: read(), save };
  } catch {
    return { value: undefined, save };
  }
}
