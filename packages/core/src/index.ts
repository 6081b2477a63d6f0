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

export {
  checkSpelling,
  type SpellingCheck,
  type SpellingMark,
  type SpellingOptions,
} from './practice/check-spelling';
export { dueWords } from './practice/due-words';
export { emptyProgress, mergeProgress, type Progress } from './practice/progress';
export { readProgress, type ReadProgressResult } from './practice/read-progress';
export { recordAttempt, type Attempt } from './practice/record-attempt';
export { wordStandings, type WordStanding } from './practice/standings';

export type { Activity } from './activity/activity';
export { decodeActivity, type DecodedActivity } from './activity/decode';
export { encodeActivity } from './activity/encode';
export type { GameName, GameOptions } from './activity/options';

export type { Direction, Position } from './words/direction';
export { wordInPlay, type ArcadeOptions } from './words/spelling';
export { createSnake } from './snake/create';
export type { SnakeEvent, SnakeMove, SnakeState, SnakeStep } from './snake/state';
export { stepSnake } from './snake/step';

export { createFrog } from './frog/create';
export type { FrogEvent, FrogMove, FrogState, FrogStep } from './frog/state';
export { stepFrog } from './frog/step';
