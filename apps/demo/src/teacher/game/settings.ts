import type { GameName, GameOptions, WordList } from '@learn-em/core';

export const GAMES: readonly { name: GameName; title: string; about: string }[] = [
  { name: 'flower', title: 'Flower', about: 'Guess the letters before the flower blooms.' },
  { name: 'practice', title: 'Practice', about: 'Look, say, cover, write, check.' },
  { name: 'snake', title: 'Snake', about: 'Collect the letters in order.' },
  { name: 'frog', title: 'Frog Crossing', about: 'Cross the road to the missing letter.' },
];

type Value = string | number | boolean;

/** One option. With no `choices` it is a tick box. `usual` is what the game does when the option is left out. */
export type Setting = {
  name: keyof GameOptions;
  label: string;
  games: readonly GameName[];
  usual: Value;
  choices?: readonly (readonly [Value, string])[];
  /** Seldom changed, so it waits behind "More options". */
  isMinor?: boolean;
};

const ALL: readonly GameName[] = ['flower', 'practice', 'snake', 'frog'];
const TYPED: readonly GameName[] = ['flower', 'practice'];
const ARCADE: readonly GameName[] = ['snake', 'frog'];

export const SETTINGS: readonly Setting[] = [
  { name: 'spellAtEnd', label: 'Spell each word from memory afterwards', games: ['flower'], usual: false },
  { name: 'speak', label: 'Say each word aloud', games: ['flower', ...ARCADE], usual: false },
  { name: 'speak', label: 'Say each word aloud', games: ['practice'], usual: true },
  { name: 'ignoreCase', label: 'Do not mark capital letters', games: TYPED, usual: false },
  { name: 'stepMode', label: 'Move only when the pupil moves', games: ARCADE, usual: false },
  { name: 'gentle', label: 'A bump leaves a leaf, not a splotch', games: ['frog'], usual: true },
  {
    name: 'speed',
    label: 'Speed',
    games: ARCADE,
    usual: 'medium',
    choices: [
      ['slow', 'Slow'],
      ['medium', 'Medium'],
      ['fast', 'Fast'],
    ],
  },
  {
    name: 'maxWrongGuesses',
    label: 'Wrong guesses allowed',
    games: ['flower'],
    usual: 6,
    choices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((count) => [count, `${count}`]),
  },
  {
    name: 'theme',
    label: 'Colours',
    games: ALL,
    usual: 'garden',
    isMinor: true,
    choices: [
      ['garden', 'Garden'],
      ['dark', 'Dark'],
      ['high-contrast', 'High contrast'],
      ['retro', 'Retro'],
    ],
  },
  {
    name: 'figure',
    label: 'Picture',
    games: ['flower'],
    usual: 'flower',
    isMinor: true,
    choices: [
      ['flower', 'Flower'],
      ['gallows', 'Classic hangman'],
    ],
  },
  {
    name: 'input',
    label: 'Guess with',
    games: ['flower'],
    usual: 'picker',
    isMinor: true,
    choices: [
      ['picker', 'Letter keys'],
      ['field', 'A box to type in'],
    ],
  },
  {
    name: 'letterOrder',
    label: 'Order of the keys',
    games: TYPED,
    usual: 'alphabetical',
    isMinor: true,
    choices: [
      ['alphabetical', 'Alphabet'],
      ['keyboard', 'Keyboard'],
    ],
  },
  {
    name: 'interfaceLanguage',
    label: 'Language of the buttons',
    games: ALL,
    usual: 'en',
    isMinor: true,
    choices: [
      ['en', 'English'],
      ['es', 'Español'],
    ],
  },
];

export function isOptionValue(name: string, value: unknown): boolean {
  const setting = SETTINGS.find((each) => each.name === name);
  return setting?.choices
    ? setting.choices.some(([choice]) => choice === value)
    : !!setting && typeof value === 'boolean';
}

/** Whether a list's capitals are only a way of typing: all of it in capitals, or every word beginning with one. */
function hasIdleCapitals({ words }: WordList): boolean {
  return (
    words.some(({ word }) => /\p{Lu}/u.test(word)) && !words.some(({ word }) => /^\P{L}*\p{Ll}/u.test(word))
  );
}

/** The options for one game: the teacher's, over the list maker's own. Usual values stay out, for a short link. */
export function optionsFor(game: GameName, chosen: GameOptions, list: WordList): GameOptions {
  const all: GameOptions = { spellAtEnd: true, ignoreCase: hasIdleCapitals(list), ...chosen };
  const differing = SETTINGS.filter(
    ({ name, games, usual }) => games.includes(game) && (all[name] ?? usual) !== usual,
  );
  return Object.fromEntries(differing.map(({ name }) => [name, all[name]]));
}
