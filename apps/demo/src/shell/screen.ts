import type { UseLearnersResult, WordList } from '@learn-em/react';

/** What the shell gives a game's screen. It is mounted afresh for another list or another child. */
export type GameScreenProps = {
  /** The chosen pack, at the chosen level. */
  list: WordList;
  learners: UseLearnersResult;
};
