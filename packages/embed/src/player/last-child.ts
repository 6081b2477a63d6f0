import { browserStorage } from '@learn-em/react';
import { lastChild, type SettingsOwner } from '@learn-em/react/internal';

/** Whoever played last in this browser, for a screen that has no learners' bar. */
export function lastOwner(): SettingsOwner {
  return { storage: browserStorage, ...lastChild() };
}
