import type { Cell } from '../../letters/cells';
import type { RandomState, Seed } from '../../random/random';
import type { Level, WordEntry, Words } from '../../words/word-list';

export type FlowerStatus = 'playing' | 'won' | 'lost';

export type FlowerOptions = {
  /** The word to guess, in place of one drawn from `words`. */
  word?: string | WordEntry;
  /** The list to draw from. The default is the built-in dictionary. */
  words?: Words;
  /** The words' language, such as `es`. The default is the list's own, or else what the script suggests. */
  language?: string;
  /** Draws only words of this level, and words that have none. */
  level?: Level;
  /** From 1 to 12. The default is 6. */
  maxWrongGuesses?: number;
  /** Makes the order of words repeatable. */
  seed?: Seed;
};

/** One round, as read-only JSON. */
export type FlowerState = {
  readonly word: string;
  /** The word as written, with one `_` for each hidden letter. It stays masked after a loss. */
  readonly maskedWord: string;
  readonly language: string;
  readonly status: FlowerStatus;
  /** One for each wrong guess and each hint. */
  readonly petals: number;
  readonly maxWrongGuesses: number;
  readonly remainingGuesses: number;
  /** In lower case, in the order tried. With `unguessedLetters`, these are the picker's keys. */
  readonly guessedLetters: readonly string[];
  readonly unguessedLetters: readonly string[];
  /** The word with its clue, sentence and emoji. */
  readonly entry: WordEntry;
  /** Not part of the public API. */
  readonly opaque: {
    readonly cells: readonly Cell[];
    readonly keys: readonly string[];
    readonly hints: number;
    readonly played: readonly string[];
    readonly random: RandomState;
  };
};

export type FlowerMove = { kind: 'guess'; letter: string } | { kind: 'hint' };

/** What a move did. The set of kinds can grow, so ignore those that you do not know. */
export type FlowerEvent =
  | { kind: 'correct'; letter: string; count: number }
  | { kind: 'wrong'; letter: string }
  | { kind: 'repeated'; letter: string }
  | { kind: 'invalid'; reason: 'empty' | 'not-a-letter' | 'several-letters' | 'not-in-alphabet' }
  | { kind: 'hint'; letter: string; count: number }
  | { kind: 'hint-refused' }
  | { kind: 'finished' }
  | { kind: 'won' }
  | { kind: 'lost' };

export type FlowerStep = { state: FlowerState; events: FlowerEvent[] };
