import type { Spelling } from './spelling';

/** What is kept of an arcade game's word in play. Its letters start again, but its mistakes still count. */
export type SavedWord = {
  version: 1;
  mistakes: number;
  /** The score at the start of the word. */
  points: number;
};

/** Stored data as a saved word, with 0 for whatever is missing or damaged. */
export function readSavedWord(stored: unknown): SavedWord {
  const saved = Object(stored) as Partial<SavedWord>;
  const count = (value = 0): number =>
    saved.version === 1 && Number.isInteger(value) ? Math.max(0, value) : 0;
  return { version: 1, mistakes: count(saved.mistakes), points: count(saved.points) };
}

export function withMistakes<Opaque extends { spelling?: Spelling }>(
  opaque: Opaque,
  mistakes: number,
): Opaque {
  return opaque.spelling ? { ...opaque, spelling: { ...opaque.spelling, mistakes } } : opaque;
}
