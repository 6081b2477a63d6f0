import type { Random } from '../random/random';
import type { WordEntry } from './word-list';

/**
 * Draws a word that is not among `played`, and returns `played` with it added. When the list is used up it
 * starts again, though never with the word just played.
 */
export function drawWord(
  entries: readonly WordEntry[],
  played: readonly string[],
  random: Random,
): { entry: WordEntry; played: string[] } {
  const seen = new Set(played);
  const fresh = entries.filter(({ word }) => !seen.has(word));
  if (fresh.length > 0) {
    const entry = random.pick(fresh);
    return { entry, played: [...played, entry.word] };
  }
  const others = entries.filter(({ word }) => word !== played[played.length - 1]);
  const entry = random.pick(others.length > 0 ? others : entries);
  return { entry, played: [entry.word] };
}
