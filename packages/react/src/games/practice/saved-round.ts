import type { WordEntry } from '@learn-em/core';
import { languageFor, sharedLanguage, type PlayableList } from '@learn-em/core/internal';
import { isEqual } from '../../frame/is-equal';
import { readPracticeStep, type PracticeStep } from './practice-step';

/** The word in play and how far the child is with it, as JSON. */
export type SavedPracticeRound = {
  version: 1;
  day: string;
  word: string;
  language: string;
  step: PracticeStep;
};

export type ResumedRound = { entry: WordEntry; step: PracticeStep };

export function saveRound(
  word: string,
  list: PlayableList,
  step: PracticeStep,
  day: string,
): SavedPracticeRound {
  return { version: 1, day, word, language: sharedLanguage(languageFor(word, list.language)), step };
}

/** Stored data as a round, if it is whole, of this day and of a word in the list. */
export function readRound(stored: unknown, list: PlayableList, day: string): ResumedRound | undefined {
  const round = Object(stored) as Partial<SavedPracticeRound>;
  const entry = list.entries.find(({ word }) => word === round.word);
  const step = readPracticeStep(round.step);
  return entry && isEqual(round, saveRound(entry.word, list, step, day)) ? { entry, step } : undefined;
}
