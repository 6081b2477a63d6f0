import type { WordEntry, WordList } from '@learn-em/core';
import { splitAroundWord } from '@learn-em/core/internal';

const EXAMPLES = 3;

/** The group of a week's exceptions. The rule's own sentences may use one, such as "the". */
const EXCEPTIONS = /^(tricky|(common )?exception)/i;

/** A child who cannot read knows a word by its picture. */
function picturedFirst(words: readonly WordEntry[]): WordEntry[] {
  return [...words.filter(({ emoji }) => emoji), ...words];
}

/**
 * A few words that follow the rule: those that it names, one from each group first, and then the first group's. A
 * later group may be only a contrast, so none of its other words is taken.
 */
export function examplesOf({ words: all, rule = '' }: WordList): WordEntry[] {
  const regular = all.filter(({ group = '' }) => !EXCEPTIONS.test(group));
  const words = regular.length > 0 ? regular : all;
  const named = words.filter(({ word, focus }) => focus && splitAroundWord(rule, word).length > 1);
  const oneOfEach = named.filter((entry) => named.find(({ group }) => group === entry.group) === entry);
  const firstGroup = words.filter(({ group }) => group === words[0]?.group);
  const others = [...named, ...firstGroup.filter(({ focus }) => focus)];
  const bestFirst = [...oneOfEach, ...picturedFirst(others), ...picturedFirst(firstGroup)];
  return [...new Set(bestFirst)].slice(0, EXAMPLES);
}
