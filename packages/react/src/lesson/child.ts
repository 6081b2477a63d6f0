import type { Progress, RoundResult, WordEntry } from '@learn-em/core';
import { withOtherWords } from '@learn-em/core/internal';
import { guestProgress } from '../learners/guest-progress';
import type { UseProgressResult } from '../learners/useProgress';
import { addCues, readCues, type CuedWord } from '../store/cues';
import { browserStorage, type ProgressStorage } from '../store/storage';

/** Whose week it is. A guest has no `id`. */
export type Child = {
  id: string | undefined;
  name: string;
  garden: UseProgressResult;
  /** Keeps what she plants. With nowhere else, it is in memory. */
  gardenStorage: ProgressStorage;
  /** Opens Keep my garden on the lesson's home, for a guest who has it there. */
  offerName?: () => void;
};

/** What she knows. A guest's progress goes with the page, so hers is rebuilt from the work that she has stored. */
export function progressOf({ id, garden }: Child, storage: ProgressStorage | undefined): Progress {
  return storage && id === undefined
    ? withOtherWords(guestProgress(storage), garden.progress)
    : garden.progress;
}

/** The sentences of the words that she has met. Only this browser's storage keeps them. */
export function cuesOf({ id }: Child, storage: ProgressStorage | undefined): CuedWord[] {
  return storage === browserStorage ? readCues(id) : [];
}

/** Adds a round to her garden. The word comes back in later weeks, and needs its sentence then. */
export function remember(
  { id, garden }: Child,
  storage: ProgressStorage | undefined,
  result: RoundResult,
  entry: WordEntry | undefined,
): void {
  garden.record(result);
  if (storage === browserStorage) addCues(id, [{ ...entry, word: result.word, language: result.language }]);
}
