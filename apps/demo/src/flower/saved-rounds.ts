import type { Level, SavedRound } from '@learn-em/react';
import { openSlot, type Slot } from '../shell/slot';

const prefix = (learnerId = 'guest'): string => `learn-em:round:${learnerId}:`;

/** Where one child's round on one list is kept. With no id, the child is the guest. */
export function openRound(
  learnerId: string | undefined,
  pack: string,
  level: Level | undefined,
): Slot<SavedRound> {
  return openSlot(`${prefix(learnerId)}${pack}:${level ?? 'all'}`);
}

export function forgetRounds(learnerId?: string): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefix(learnerId))) localStorage.removeItem(key);
  } catch {
    // Storage that cannot be reached holds no rounds.
  }
}
