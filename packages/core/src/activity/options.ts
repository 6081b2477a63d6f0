import type { Level } from '../words/word-list';

/** A game's plain-data props, under the same names. An omitted one keeps today's default for good. */
export type GameOptions = {
  /** Every game. The set can grow. */
  theme?: 'garden' | 'dark' | 'high-contrast' | 'retro';
  /** Every game: says the word aloud, where the device has a voice for it. */
  speak?: boolean;
  /** Every game: the language of buttons and messages, not of the words. The set can grow. */
  interfaceLanguage?: 'en' | 'es';
  /** Flower. Every word of the list is still played. */
  level?: Level;
  /** Flower: from 1 to 12. */
  maxWrongGuesses?: number;
  /** Flower. */
  figure?: 'flower' | 'gallows';
  /** Flower. */
  input?: 'picker' | 'field';
  /** Flower and practice. */
  letterOrder?: 'alphabetical' | 'keyboard';
  /** Flower: ends each round by spelling the word from memory, which is then what the score counts. */
  spellAtEnd?: boolean;
  /** Flower and practice: a missing capital is not a mistake. */
  ignoreCase?: boolean;
  /** Snake and frog. */
  speed?: 'slow' | 'medium' | 'fast';
  /** Snake and frog: the world moves only when the child does. */
  stepMode?: boolean;
  /** Frog: a hit leaves a leaf. */
  gentle?: boolean;
};

/** The set can grow. */
export type GameName = 'flower' | 'practice' | 'snake' | 'frog';

type OptionName = keyof GameOptions;

const YES_NO = [true, false];

/** Every value is from a closed set, so an activity can never hand a component a style or an address. */
export const OPTION_VALUES: { readonly [Name in OptionName]-?: readonly GameOptions[Name][] } = {
  theme: ['garden', 'dark', 'high-contrast', 'retro'],
  speak: YES_NO,
  interfaceLanguage: ['en', 'es'],
  level: ['easy', 'medium', 'hard'],
  maxWrongGuesses: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  figure: ['flower', 'gallows'],
  input: ['picker', 'field'],
  letterOrder: ['alphabetical', 'keyboard'],
  spellAtEnd: YES_NO,
  ignoreCase: YES_NO,
  speed: ['slow', 'medium', 'fast'],
  stepMode: YES_NO,
  gentle: YES_NO,
};

const OWN_OPTIONS: Record<GameName, OptionName[]> = {
  flower: ['level', 'maxWrongGuesses', 'figure', 'input', 'letterOrder', 'spellAtEnd', 'ignoreCase'],
  practice: ['letterOrder', 'ignoreCase'],
  snake: ['speed', 'stepMode'],
  frog: ['speed', 'stepMode', 'gentle'],
};

export function isGameName(game: unknown): game is GameName {
  return Object.keys(OWN_OPTIONS).includes(game as string);
}

export function optionNames(game: GameName): OptionName[] {
  return ['theme', 'speak', 'interfaceLanguage', ...OWN_OPTIONS[game]];
}

/** The options that this game knows and whose values are valid, in a fixed order. */
export function knownOptions(game: GameName, options: GameOptions): GameOptions {
  return Object.fromEntries(
    optionNames(game)
      .filter((name) => (OPTION_VALUES[name] as unknown[]).includes(options[name]))
      .map((name) => [name, options[name]]),
  );
}
