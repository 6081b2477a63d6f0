/** How one word went, in any game. */
export type RoundResult = {
  /** `flower`, `practice`, `snake` or `frog`. The set can grow. */
  game: string;
  word: string;
  language: string;
  correct: boolean;
  /** `recall` only when the child spelled the word from memory. */
  source: 'recall' | 'game';
  /** What the child wrote, when spelling from memory. */
  typed?: string;
  mistakes: number;
  hints: number;
};
