import { useMemo } from 'react';
import type { FlowerStatus, GuessResult, HintResult, Problem, WordEntry } from '@learn-em/core';
import { guessResult, hintResult, loadLevel } from '@learn-em/core/internal';
import { showCells, type WordCell } from '../../word/cells';
import { cellState, markedLetters } from './cell-state';
import { useDictionaryRounds } from './useDictionaryRounds';
import type { UseFlowerGameOptions } from './useRounds';

export type UseFlowerGameResult = {
  /** Empty while there is a `problem`, and on a server unless there is a `seed` or a `word`. */
  word: string;
  maskedWord: string;
  /** The word with its clue, sentence and emoji. */
  entry: WordEntry;
  cells: WordCell[];
  petals: number;
  remainingGuesses: number;
  status: FlowerStatus;
  guessedLetters: readonly string[];
  unguessedLetters: readonly string[];
  /** Spread these on a `<LetterPicker>`. */
  picker: { letters: readonly string[]; correct: string[]; wrong: string[]; language: string };
  /** Why the game cannot start, such as an empty list. */
  problem: Problem | undefined;
  guess: (letter: string) => GuessResult;
  hint: () => HintResult;
  next: () => void;
};

/** The flower game without its looks, for an interface of your own. */
export function useFlowerGame(options: UseFlowerGameOptions = {}): UseFlowerGameResult {
  const { series, state, entry, play, next } = useDictionaryRounds(options, loadLevel);
  const { petals, remainingGuesses, status, guessedLetters, unguessedLetters, language, opaque } = state;
  const hasWord = series.setup.isReady && !series.problem;
  const actions = useMemo(
    () => ({
      guess: (letter: string) => guessResult(play({ kind: 'guess', letter })),
      hint: () => hintResult(play({ kind: 'hint' })),
    }),
    [play],
  );
  return {
    word: hasWord ? state.word : '',
    maskedWord: hasWord ? state.maskedWord : '',
    entry: hasWord ? entry : { word: '' },
    cells: hasWord ? showCells(opaque.cells, cellState(state)) : [],
    petals,
    remainingGuesses,
    status,
    guessedLetters,
    unguessedLetters,
    picker: { letters: opaque.keys, language, ...markedLetters(state) },
    problem: series.problem,
    ...actions,
    next,
  };
}
