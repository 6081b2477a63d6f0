import type { RoundResult } from '../words/round-result';

/** Where a link has its game, a hand-in has this. No game may take the name. */
export const HAND_IN_KIND = 'handin';

/** What a child did in a lesson or an activity, for her teacher. */
export type HandIn = {
  /** Tells two children with one name apart. It is her device's or her host's, so one child may have several. */
  learnerId: string;
  name: string;
  /** See `listIdOf`. */
  listId: string;
  title: string;
  language: string;
  /** When it was handed in, in milliseconds since 1970. */
  at: number;
  /** The days on which she practised, as `YYYY-MM-DD`. */
  days: string[];
  /** Each word's first round in each step. */
  results: RoundResult[];
  /** The words among the results that appeared only in the test. */
  testWords?: string[];
};
