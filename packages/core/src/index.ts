export { LearnEmError, type Problem } from './errors';
export type { Seed } from './random/random';
export { blankWord } from './words/blank-word';
export { splitFocus, type FocusPiece } from './words/focus';
export type { RoundResult } from './words/round-result';
export type { Level, WordEntry, WordList, Words } from './words/word-list';

export { createFlower } from './games/flower/create';
export { Flower } from './games/flower/flower';
export type { GuessResult, HintResult } from './games/flower/outcome';
export type {
  FlowerEvent,
  FlowerMove,
  FlowerOptions,
  FlowerState,
  FlowerStatus,
  FlowerStep,
} from './games/flower/state';
export { furtherRound, type SavedRound } from './games/flower/saved-round';
export { stepFlower } from './games/flower/step';

export {
  checkSpelling,
  type SpellingCheck,
  type SpellingMark,
  type SpellingOptions,
} from './letters/check-spelling';
export { readGardenRecord, type ReadGardenResult } from './garden/read-record';
export type { GardenRecord } from './garden/record';
export { dueWords } from './progress/due-words';
export { emptyProgress, mergeProgress, type Progress } from './progress/progress';
export { readProgress, type ReadProgressResult } from './progress/read-progress';
export { recordAttempt, type Attempt } from './progress/record-attempt';
export { wordStandings, type WordStanding } from './progress/standings';

export type { Activity } from './activity/activity';
export { decodeActivity, type DecodedActivity } from './activity/decode';
export { encodeActivity } from './activity/encode';
export { readFormUrl, type ReadFormResult } from './activity/form-url';
export { listIdOf } from './activity/list-id';
export { decodeLesson, type DecodedLesson } from './lesson/decode';
export { encodeLesson } from './lesson/encode';
export type { HandIn } from './lesson/hand-in';
export type { Lesson } from './lesson/lesson';
export { gameCatalog, type GameInfo, type GameName, type GameOptions } from './games/catalog';
export type { PupilSettings } from './games/pupil-settings';
export type { OptionDefinition } from './games/definition';

export { sortBeds, type SortBed, type SortBeds } from './games/sort/beds';

export type { Direction, Position } from './arcade/direction';
export { wordInPlay, type ArcadeOptions } from './arcade/spelling';
export { createSnake } from './games/snake/create';
export type { SnakeEvent, SnakeMove, SnakeState, SnakeStep } from './games/snake/state';
export { stepSnake } from './games/snake/step';

export { createFrog } from './games/frog/create';
export type { FrogEvent, FrogMove, FrogState, FrogStep } from './games/frog/state';
export { stepFrog } from './games/frog/step';
