import type { RoundResult, WordList } from '@learn-em/core';
import type { Theme } from '../theme/theme';

/**
 * How a game plugs into the activity player. It plays each word of `list` once, in order. Its own options
 * arrive as further props. The player mounts it afresh for another list.
 */
export type ActivityGameProps<Messages> = {
  /** At least one word, each playable. */
  list: WordList;
  /** Once for each word. */
  onRoundEnd: (result: RoundResult) => void;
  /** The child pressed `next` after the last word. */
  onFinish: () => void;
  /** What `onSave` last gave for the first word. It comes from storage, so check it before use. */
  saved?: unknown;
  /** JSON that lets the word in play resume. The player forgets it when that word is reported. */
  onSave?: (saved: unknown) => void;
  theme?: Theme;
  messages?: Partial<Messages>;
  autoFocus?: boolean;
};
