// For a link's page when no game has come, which is too small to hold the rest of the store.
import type { Address } from './keys';
import type { Roster } from './roster';
import type { StoredSettings } from './settings';
import { openSlot } from './slot';

/** Whoever played last in this browser. */
export const lastChild = (): Address => ({
  learnerId: openSlot<Roster>('learners').read()?.current || undefined,
});

/** The language that whoever played last in this browser has chosen. It may be one that this release lacks. */
export function lastLanguage(): unknown {
  return openSlot<StoredSettings>('settings', lastChild()).read()?.chosen?.interfaceLanguage;
}

export function storeLanguage(interfaceLanguage: string): void {
  openSlot<StoredSettings>('settings', lastChild()).change((stored) => ({
    chosen: { ...stored?.chosen, interfaceLanguage },
  }));
}
