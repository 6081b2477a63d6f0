import type { Problem } from '@learn-em/core';

/** Text that every game uses. */
export type GameMessages = {
  /** The language tag of these messages. */
  language: string;
  tapToPlay: string;
  next: string;
  /** Spoken after the first word, for a child who cannot read. It names the `next` button by its picture. */
  nextGuide?: string;
  /** Shown while the words are on their way. */
  loading?: string;
  /** Names the button that reads the screen's text aloud. */
  readAloud?: string;
  /** Names the picture button beside a clue that shows the word in the child's home language. */
  showTranslation?: string;
  /** Why a game cannot start. */
  problem: (problem: Problem) => string;
  /** Read out in place of a blank. */
  blank: string;
  /** Read out for the word so far. `letters` holds each letter found, and `blank` for each of the others. */
  wordSoFar: (letters: string[]) => string;
};

export const gameMessages: Required<GameMessages> = {
  language: 'en',
  tapToPlay: 'Tap the game to play.',
  next: 'Next word',
  nextGuide: 'Tap the arrow to go on.',
  loading: 'Getting your words ready…',
  readAloud: 'Read this to me',
  showTranslation: 'In my language',
  problem: ({ message }) => message,
  blank: 'blank',
  wordSoFar: (letters) => `The word: ${letters.join(', ')}.`,
};

export const GAME_DEFAULTS: readonly object[] = [gameMessages];

/** Later sets win, except where their value is undefined. */
export function mergeMessages<T extends object>(...sets: (Partial<T> | undefined)[]): T {
  const given = sets.flatMap((set) => Object.entries(set ?? {})).filter(([, text]) => text !== undefined);
  return Object.fromEntries(given) as T;
}
