import { listIdOf, type HandIn, type WordList } from '@learn-em/core';

/** What a hand-in says of its list. */
export type ListLabel = Pick<HandIn, 'listId' | 'title' | 'language'>;

/** The title is the teacher's own, even for a test that hides it from the child. */
export function labelOf(list: WordList): ListLabel {
  return { listId: listIdOf(list), title: list.title?.trim() ?? '', language: list.language };
}
