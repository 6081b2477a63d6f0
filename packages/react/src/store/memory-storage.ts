import type { ProgressStorage } from './storage';

/** Storage that lasts as long as whatever holds it. */
export function memoryStorage(): ProgressStorage {
  const texts = new Map<string, string>();
  return {
    getItem: (key) => texts.get(key),
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  };
}
