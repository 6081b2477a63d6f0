import type { RoundResult, WordList } from '@learn-em/core';

/** What the shell gives a game's screen. It is mounted afresh for another list or another child. */
export type GameScreenProps = {
  /** The chosen pack, at the chosen level. */
  list: WordList;
  /** Records a result in the child's progress. */
  onRoundEnd: (result: RoundResult) => void;
};
