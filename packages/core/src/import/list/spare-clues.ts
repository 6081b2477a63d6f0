import type { WordEntry } from '../../words/word-list';

/** A class that is learning to spell English should not all be shown one child's language as their clue. */
export function withoutSpareClues(words: readonly WordEntry[], language: string): readonly WordEntry[] {
  if (!/^en\b/i.test(language)) return words;
  return words.map((entry) => {
    const { clue, ...rest } = entry;
    return clue === entry.translation ? rest : entry;
  });
}
