/**
 * Somewhere to keep text under a key. `localStorage` is one, and so is an object of your own whose methods
 * return promises. A method that throws or rejects means that progress is not being kept.
 */
export type ProgressStorage = {
  /** Gives `null` or `undefined` when nothing is stored under the key. */
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, text: string): unknown;
  removeItem(key: string): unknown;
};

/** `localStorage`, reached only when used, since in a sandboxed frame even naming it throws. */
export const browserStorage: ProgressStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
};
