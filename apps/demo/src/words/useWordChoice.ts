import { useState } from 'react';
import type { Level } from '@learn-em/core';
import { packCatalog } from '@learn-em/core/packs';
import { openSlot } from '../shell/slot';

export type WordChoice = { pack: string; level: Level };

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** The school lists are each one level already. */
export function hasLevels(pack: string): boolean {
  return pack === 'dictionary' || pack === 'animals';
}

/** The pack and level that the child last chose on this device. */
export function useWordChoice(): [WordChoice, (change: Partial<WordChoice>) => void] {
  const [slot] = useState(() => openSlot<WordChoice & { version: 1 }>('learn-em:choice'));
  const [choice, setChoice] = useState<WordChoice>(() => ({
    pack: packCatalog.find(({ id }) => id === slot.value?.pack)?.id ?? 'dictionary',
    level: LEVELS.find((level) => level === slot.value?.level) ?? 'easy',
  }));

  function choose(change: Partial<WordChoice>): void {
    const next = { ...choice, ...change };
    setChoice(next);
    slot.save({ version: 1, ...next });
  }

  return [choice, choose];
}
