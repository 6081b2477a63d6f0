import { labelOf } from '../activity/list-id';
import type { SavedRun } from '../run/saved-run';
import type { RoundResult } from '../words/round-result';
import { toPlayableList, type WordEntry } from '../words/word-list';
import type { HandIn } from './hand-in';
import type { Lesson } from './lesson';

/** A word's first round in a step, and when it ended. */
export type FirstRound = { readonly step: string; readonly at: number; readonly result: RoundResult };

/** In place of a step, for a word from an earlier week. It belongs to her garden, and not to this week's results. */
export const REVIEW = 'review';

/** Where she is in one step, and the words from earlier weeks that this time through it includes. */
export type StepPlace = { readonly run?: SavedRun; readonly review?: readonly WordEntry[] };

/**
 * A child's work on one lesson, as JSON. Store it as it is, and treat it as opaque: every later release reads it.
 * It names its list, so that it can be handed in with no link at hand.
 */
export type SavedLesson = {
  readonly version: 1;
  readonly listId: string;
  readonly title: string;
  readonly language: string;
  readonly testWords: readonly string[];
  /** Oldest first. Playing a step again changes none of them. */
  readonly rounds: readonly FirstRound[];
  readonly days: readonly string[];
  readonly places: Readonly<Record<string, StepPlace>>;
  /** The step that was open at the last move, which was made `at`. */
  readonly open?: string;
  readonly at: number;
  /** Who she last told her teacher that she was. */
  readonly handedInAs?: Pick<HandIn, 'learnerId' | 'name'>;
};

/** Nothing done on a checked lesson. */
export function newWork({ list, testWords = [] }: Lesson): SavedLesson {
  const wordsOf = (words: readonly WordEntry[]): string[] =>
    toPlayableList(words).entries.map(({ word }) => word);
  return {
    version: 1,
    ...labelOf(list),
    // A word that the list has too is not unseen.
    testWords: wordsOf([...list.words, ...testWords]).slice(wordsOf(list.words).length),
    rounds: [],
    days: [],
    places: {},
    at: 0,
  };
}

export function resultsOf({ rounds }: SavedLesson, step: string): RoundResult[] {
  return rounds.filter((round) => round.step === step).map(({ result }) => result);
}

/** Her work for her teacher. It names no unseen word that she has not been asked yet. */
export function handInOf(work: SavedLesson): Omit<HandIn, 'learnerId' | 'name' | 'at'> {
  const { listId, title, language, days, rounds } = work;
  const results = rounds.filter(({ step }) => step !== REVIEW).map(({ result }) => result);
  const testWords = work.testWords.filter((word) => results.some((result) => result.word === word));
  return { listId, title, language, days: [...days], results, ...(testWords.length > 0 && { testWords }) };
}
