import { toPlayableList, type WordList } from '../words/word-list';
import { fingerprint } from './fingerprint';

/**
 * Stands for a list in a child's storage and in a hand-in. It comes from the title, the language and the words in
 * any order, so a teacher can mend a sentence or move a test and lose nobody's work. It is stored, and can never change.
 */
export function listIdOf(list: WordList): string {
  const words = toPlayableList(list).entries.map(({ word }) => word);
  return fingerprint(JSON.stringify([list.title?.trim() ?? '', list.language, words.sort()]));
}

/** What a hand-in says of its list. */
export type ListLabel = { listId: string; title: string; language: string };

/** The title is the teacher's own, even for a test that hides it from the child. */
export function labelOf(list: WordList): ListLabel {
  return { listId: listIdOf(list), title: list.title?.trim() ?? '', language: list.language };
}
