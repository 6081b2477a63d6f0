export { LearnEmError, type Problem } from './errors';
export type { Seed } from './random/random';
export { blankWord } from './words/blank-word';
export type { RoundResult } from './words/round-result';
export type { Level, WordEntry, WordList, Words } from './words/word-list';

export { createFlower } from './flower/create';
export { Flower } from './flower/flower';
export type { GuessResult, HintResult } from './flower/outcome';
export type {
  FlowerEvent,
  FlowerMove,
  FlowerOptions,
  FlowerState,
  FlowerStatus,
  FlowerStep,
} from './flower/state';
export type { SavedRound } from './flower/saved-round';
export { stepFlower } from './flower/step';
export * from './practice/public';
export * from './activity/public';
export * from './snake/public';
export * from './frog/public';
