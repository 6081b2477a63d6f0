import type { Level } from '@learn-em/core';
import { packCatalog } from '@learn-em/core/packs';
import type { UseLearnersResult } from '@learn-em/react';
import { useChildsDocument } from '../shell/useChildsDocument';

export type WordChoice = { pack: string; level: Level };

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** The school lists are each one level already. */
export function hasLevels(pack: string): boolean {
  return pack === 'dictionary' || pack === 'animals';
}

/** The pack and level that this child last chose. */
export function useWordChoice(
  learners: UseLearnersResult,
): [WordChoice, (change: Partial<WordChoice>) => void] {
  const [choice, setChoice] = useChildsDocument<WordChoice>('choice', learners, (stored) => ({
    pack: packCatalog.find(({ id }) => id === stored?.pack)?.id ?? 'dictionary',
    level: LEVELS.find((level) => level === stored?.level) ?? 'easy',
  }));
  return [choice, (change) => setChoice({ ...choice, ...change })];
}
