import type { UseLearnersResult, WordList } from '@learn-em/react';
import type { WordChoice } from '../words/word-choice';

/** What the shell gives a game's screen. It is mounted afresh for another list or another child. */
export type GameScreenProps = {
  /** The chosen pack, at the chosen level. */
  list: WordList;
  choice: WordChoice;
  learners: UseLearnersResult;
};
