import type { Cell } from './cells';
import { ligatureParts, standsFor } from './variants';

/**
 * The keys of a word that a guess opens, and none if it is wrong. That is the guess itself or a variant of it,
 * except that o and e each open œ, and œ opens an o and an e that stand together.
 */
export function keysOpenedBy(guess: string, cells: readonly Cell[], language?: string): string[] {
  const keys = cells.map(({ key }) => key);
  const parts = ligatureParts(guess, language);
  const hasParts = keys.some((_, start) => parts.every((part, index) => keys[start + index] === part));
  const alike = keys.flatMap((key) => (key && standsFor(guess, key, language) ? key : []));
  return [...new Set([...alike, ...(hasParts ? parts : [])])];
}
