import { useEffect, useLayoutEffect, useSyncExternalStore } from 'react';

/** `useLayoutEffect`, without React 18's warning on a server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const neverChanges = () => (): void => {};

/** False on a server and while hydrating, when nothing random or stored may be drawn. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
