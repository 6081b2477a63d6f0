const WINDOW_EVENTS = ['storage', 'focus', 'pageshow'];

const watchers = /* @__PURE__ */ new Set<() => void>();

/** Calls `onChange` when storage may have changed: elsewhere on this page, in another tab, or while away. */
export function watchStorage(onChange: () => void): () => void {
  const watcher = (): void => onChange();
  watchers.add(watcher);
  for (const name of WINDOW_EVENTS) addEventListener(name, watcher);
  return () => {
    watchers.delete(watcher);
    for (const name of WINDOW_EVENTS) removeEventListener(name, watcher);
  };
}

/** The browser tells only other tabs of a change, so this tells the rest of the page. */
export function announceChange(): void {
  for (const watcher of [...watchers]) watcher();
}
