import { LEVELS, type Level } from '../../words/word-list';
import { yesOrNo, type GameDefinition } from '../definition';
import { commonOptions, typingOptions, type CommonOptions, type TypingOptions } from '../shared-options';
import { MOST_WRONG_GUESSES, USUAL_WRONG_GUESSES } from './round';

/** Exported so that the types of `GAMES` can name it. Spelled out there, it would reach `Level` through the entry, in a circle. */
export type OwnFlowerOptions = {
  /** Flower. Every word of the list is still played. */
  level?: Level;
  /** Flower: from 1 to 12. */
  maxWrongGuesses?: number;
  /** Flower. */
  figure?: 'flower' | 'gallows';
  /** Flower. */
  input?: 'picker' | 'field';
  /** Flower: ends each round by spelling the word from memory, which is then what the score counts. */
  spellAtEnd?: boolean;
};

export const flower = (): GameDefinition<CommonOptions & TypingOptions & OwnFlowerOptions> => ({
  title: 'Flower',
  about: 'Guess the letters before the flower blooms.',
  options: {
    ...commonOptions(),
    level: { values: LEVELS },
    maxWrongGuesses: {
      values: Array.from({ length: MOST_WRONG_GUESSES }, (_, index) => index + 1),
      default: USUAL_WRONG_GUESSES,
      label: 'Wrong guesses allowed',
    },
    figure: {
      values: ['flower', 'gallows'],
      default: 'flower',
      label: 'Picture',
      valueLabels: ['Flower', 'Classic hangman'],
      isMinor: true,
    },
    input: {
      values: ['picker', 'field'],
      default: 'picker',
      label: 'Guess with',
      valueLabels: ['Letter keys', 'A box to type in'],
      isMinor: true,
    },
    letterOrder: typingOptions().letterOrder,
    spellAtEnd: yesOrNo('Spell each word from memory afterwards'),
    ignoreCase: typingOptions().ignoreCase,
  },
  source: ({ spellAtEnd }) => (spellAtEnd ? 'recall' : 'game'),
});
