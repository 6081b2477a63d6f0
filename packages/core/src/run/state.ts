import type { RoundResult } from '../words/round-result';

/** A whole list's marks. */
export type Scorecard = {
  /** Each word's first finished round, or else its unfinished one. At most one to a word. */
  readonly results: readonly RoundResult[];
  /** The missed words that were right on a retry. */
  readonly mended: readonly string[];
};

/** The latest retry: which one it is, counting from 1, its words, and those that have been played. */
export type Retry = {
  readonly count: number;
  readonly words: readonly string[];
  readonly ended: readonly string[];
};

/** How far the word in play has got, in a form that only its game reads. `saves` counts the changes to it. */
export type GameSave = { readonly word?: string; readonly saves: number; readonly data: unknown };

/** Everything that a child has done in an activity. */
export type RunRecord = Scorecard & {
  /** A test's first marks stand for good. It is stored, for when a guest's run is joined to a learner's. */
  readonly isTest?: true;
  readonly restarts: number;
  readonly retry?: Retry;
  /** Words whose round has ended, and that the child has not yet moved on from. */
  readonly showing: readonly string[];
  readonly game?: GameSave;
  readonly isHandedIn: boolean;
  /** The marks of earlier times through the list, oldest first, kept until they are handed in. */
  readonly earlier: readonly Scorecard[];
  /** Once the list has been started again, each word's first try before that. See `firstResults`. */
  readonly first?: readonly RoundResult[];
  /** The days on which a round ended, as `YYYY-MM-DD`. */
  readonly days?: readonly string[];
  /** Stands for a child with no id in her hand-ins, so that two with one name are told apart. */
  readonly guestId?: string;
};

/** One child working through an activity, as read-only JSON. Its results are in the order of `words`. */
export type Run = RunRecord & { readonly words: readonly string[] };

export type RunMove =
  /** A round has ended. The words of a pass may end in any order. */
  | { kind: 'result'; result: RoundResult; day?: string }
  | { kind: 'save'; data: unknown }
  /** Leaves the words that have ended. `carried` is the game's first save for the next word, such as its points. */
  | { kind: 'move-on'; carried?: unknown }
  | { kind: 'retry' }
  /** `forget` drops marks that were never handed in, for when they are another child's. */
  | { kind: 'restart'; forget?: boolean }
  | { kind: 'hand-in' }
  /** A guest has made a hand-in's code under this id. */
  | { kind: 'sign'; guestId: string };

export type RunStep = { state: Run; events: { kind: 'round-end'; result: RoundResult }[] };

export const NOTHING_DONE: RunRecord = {
  results: [],
  mended: [],
  restarts: 0,
  showing: [],
  isHandedIn: false,
  earlier: [],
};
