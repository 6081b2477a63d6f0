import type { WordEntry, WordList } from '@learn-em/core';

const EXAMPLES = 3;

/** A few words to show with the rule: one from each group first, and then those with the taught letters marked. */
export function examplesOf({ words }: WordList): WordEntry[] {
  const isFirstOfGroup = (entry: WordEntry): boolean =>
    !!entry.group && words.find(({ group }) => group === entry.group) === entry;
  const bestFirst = [...words.filter(isFirstOfGroup), ...words.filter(({ focus }) => focus), ...words];
  return [...new Set(bestFirst)].slice(0, EXAMPLES);
}
