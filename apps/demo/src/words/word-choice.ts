import type { Level } from '@learn-em/core';
import { packCatalog } from '@learn-em/core/packs';

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** The site's first level is for the youngest: easy words that have a picture, played with fewer keys. */
export const SITE_LEVELS = ['pictures', ...LEVELS] as const;

export type WordChoice = { pack: string; level: (typeof SITE_LEVELS)[number] };

/** The school lists are each one level already. */
export function hasLevels(pack: string): boolean {
  return pack === 'dictionary' || pack === 'animals';
}

export function isPictured({ pack, level }: WordChoice): boolean {
  return hasLevels(pack) && level === 'pictures';
}

/** What a round on these words is stored under. */
export function listName({ pack, level }: WordChoice): string {
  return `${pack}:${hasLevels(pack) ? level : 'all'}`;
}

/** A stored choice. A child who has played Easy without ever choosing it stays there, and a new one has pictures. */
export function readChoice(stored: Partial<WordChoice> | undefined, hasPlayedEasy: boolean): WordChoice {
  return {
    pack: packCatalog.find(({ id }) => id === stored?.pack)?.id ?? 'dictionary',
    level: SITE_LEVELS.find((level) => level === stored?.level) ?? (hasPlayedEasy ? 'easy' : 'pictures'),
  };
}
