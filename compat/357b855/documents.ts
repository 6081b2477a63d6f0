// What a host writes out by hand, with every field.
import type {
  Activity,
  Attempt,
  GameName,
  GameOptions,
  Level,
  Problem,
  RoundResult,
  SavedRound,
  Seed,
  WordEntry,
  WordList,
  Words,
  WordStanding,
} from '@learn-em/core';

export const levels: Level[] = ['easy', 'medium', 'hard'];
export const games: GameName[] = ['flower', 'practice', 'snake', 'frog'];
export const seeds: Seed[] = [1, 'Monday'];
export const entry: WordEntry = {
  word: 'rain',
  level: 'easy',
  clue: 'It falls from clouds.',
  sentence: 'The rain is cold.',
  emoji: '☔',
};
export const list: WordList = { title: 'Weather', language: 'en', words: [entry, { word: 'snow' }] };
export const words: Words = ['snow', entry] as const;
export const problem: Problem = { code: 'own', message: 'The host had a problem.' };

export const options: GameOptions = {
  theme: 'garden',
  speak: false,
  interfaceLanguage: 'en',
  level: 'easy',
  maxWrongGuesses: 5,
  figure: 'flower',
  input: 'picker',
  letterOrder: 'alphabetical',
  spellAtEnd: true,
  ignoreCase: true,
  speed: 'slow',
  stepMode: true,
  gentle: true,
};
export const otherOptions: GameOptions[] = [
  { theme: 'dark', interfaceLanguage: 'es', figure: 'gallows', input: 'field', letterOrder: 'keyboard' },
  { theme: 'high-contrast', speed: 'medium' },
  { theme: 'retro', speed: 'fast' },
];
export const activity: Activity = { game: 'flower', list, options };

export const result: RoundResult = {
  game: 'flower',
  word: 'rain',
  language: 'en',
  correct: false,
  source: 'recall',
  typed: 'rane',
  mistakes: 1,
  hints: 0,
};
export const round: SavedRound = {
  version: 1,
  game: 'flower',
  word: 'rain',
  moves: [{ kind: 'guess', letter: 'r' }, { kind: 'hint' }],
  played: [],
  spelled: false,
};
export const attempt: Attempt = {
  word: 'rain',
  language: 'en',
  correct: false,
  source: 'recall',
  typed: 'rane',
  day: '2026-01-05',
  at: Date.UTC(2026, 0, 5, 12),
};
export const standing: WordStanding = {
  word: 'rain',
  language: 'en',
  growth: 1,
  tries: 2,
  lastResult: 'missed',
  lastDay: '2026-01-05',
  misspellings: ['rane'],
  dueDay: '2026-01-06',
};
export const lastResults: WordStanding['lastResult'][] = ['right', 'missed', 'game-won', 'game-lost'];
