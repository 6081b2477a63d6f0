import type { ComponentType } from 'react';
import type { Progress, PupilSettings, RoundResult, WordEntry, WordList } from '@learn-em/core';
import type { Theme } from '../theme/theme';

/**
 * What a game's view takes, beside its own options. A view plays the word that it is given, and keeps no count of
 * its own. It is mounted afresh for each pass through a list, and stays mounted from word to word.
 */
export type ViewProps<Messages> = {
  /** The words of this pass, with the list that they come from, and the one to play now. */
  list: WordList & { whole: WordList };
  entry: WordEntry;
  /** What `onSave` last gave for this word, or `onNext` carried to it. It comes from storage, so check it. */
  saved: unknown;
  /** Takes JSON that brings the word back at this very step, its ending included. */
  onSave: (saved: unknown) => void;
  /** Only a word's first result counts. */
  onRoundEnd: (result: RoundResult) => void;
  /** The child is leaving a word that has ended. */
  onNext: (carried?: unknown) => void;
  /** What the child knows, if the host has it. */
  progress?: Progress;
  theme?: Theme;
  settings?: PupilSettings;
  messages?: Partial<Messages>;
  autoFocus?: boolean;
};

/** What a game adds to the summary, below the score. */
export type ReviewProps<Messages> = {
  results: readonly RoundResult[];
  messages?: Partial<Messages>;
  speak?: boolean;
  ignoreCase?: boolean;
};

/** What a game may draw while no word is in play. An activity finds them as properties of its view. */
export type ViewExtras<Messages> = {
  Review?: ComponentType<ReviewProps<Messages>>;
  /** For a game whose `wordsToPlay` can find none. */
  NoWords?: ComponentType<{ messages?: Partial<Messages> }>;
};
