import type { FlowerState } from '@learn-em/core';
import { keysOpenedBy } from '@learn-em/core/internal';
import type { WordCell } from '../../word/cells';

/** How each letter of a round shows. A loss shows the word. */
export function cellState({ guessedLetters, status }: FlowerState): (key: string) => WordCell['state'] {
  return (key) => (guessedLetters.includes(key) ? 'found' : status === 'lost' ? 'missed' : 'hidden');
}

/** The guessed letters, sorted into those that are in the word and those that are not. */
export function markedLetters({ guessedLetters, language, opaque }: FlowerState): {
  correct: string[];
  wrong: string[];
} {
  const correct = guessedLetters.filter((letter) => keysOpenedBy(letter, opaque.cells, language).length > 0);
  return { correct, wrong: guessedLetters.filter((letter) => !correct.includes(letter)) };
}
