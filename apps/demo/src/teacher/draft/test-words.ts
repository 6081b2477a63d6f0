import { gameCatalog, type GameName, type WordEntry, type WordList } from '@learn-em/core';
import type { Tier } from '@learn-em/core/scheme';

/** What a week of the scheme brings beside its list. Only the test words are ever given to a child, in the test. */
export type Week = {
  id: string;
  tier: Tier;
  note: string;
  testWords: WordEntry[];
  /** The teacher has chosen to test only what was practised. */
  isTestPlain?: boolean;
};

/** The test words, less any that the teacher has put in the list. */
export function unpractised(words: readonly WordEntry[], testWords: readonly WordEntry[]): WordEntry[] {
  const practised = new Set(words.map(({ word }) => word.trim().toLowerCase()));
  return testWords.filter(({ word }) => !practised.has(word.toLowerCase()));
}

/** The unseen words come last, so that each other word has the number that it has in the table. */
export function withTestWords(list: WordList, unseen: readonly WordEntry[]): WordList {
  return unseen.length > 0 ? { ...list, words: [...list.words, ...unseen] } : list;
}

export function listForGame(game: GameName, list: WordList, unseen: readonly WordEntry[]): WordList {
  return gameCatalog.some(({ name, isTest }) => name === game && isTest) ? withTestWords(list, unseen) : list;
}
