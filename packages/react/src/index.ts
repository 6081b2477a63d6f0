export type {
  Activity,
  FlowerMove,
  GameOptions,
  Level,
  Problem,
  Progress,
  RoundResult,
  SavedRound,
  WordEntry,
  WordList,
  Words,
  WordStanding,
} from '@learn-em/core';

export { spanishMessages } from './messages/spanish';
export type { Theme } from './theme/theme';

export { LetterPicker, type LetterOrder, type LetterPickerProps } from './picker/LetterPicker';
export type { LetterPickerMessages } from './picker/messages';

export { Blossom, type BlossomProps } from './flower/Blossom';
export type { BlossomMessages, FigureProps } from './flower/figure-props';
export { FlowerGame, type FlowerGameProps } from './flower/FlowerGame';
export type { FlowerMessages } from './flower/messages';
export { useFlowerGame, type UseFlowerGameResult } from './flower/useFlowerGame';
export type { UseFlowerGameOptions } from './flower/useRounds';
export type { WordCell } from './word/cells';

export { ActivityPlayer, type ActivityMessages, type ActivityPlayerProps } from './activity/ActivityPlayer';
export type { ActivityOutcome } from './activity/outcome';

export type { FrogMessages } from './frog/messages';
export { FrogGame, type FrogGameProps } from './frog/FrogGame';

export { LearnerBar, type LearnerBarProps } from './learners/LearnerBar';
export type { LearnerMessages } from './learners/messages';
export type { Learner } from './learners/roster';
export { browserStorage, type ProgressStorage } from './learners/storage';
export { today } from './learners/today';
export { useLearners, type UseLearnersResult } from './learners/useLearners';
export { useProgress, type UseProgressResult } from './learners/useProgress';

export type { PracticeMessages, WordGardenMessages } from './practice/messages';
export { SpellingPractice, type SpellingPracticeProps } from './practice/SpellingPractice';
export { WordGarden, type WordGardenProps } from './practice/WordGarden';

export type { SnakeMessages } from './snake/messages';
export { SnakeGame, type SnakeGameProps } from './snake/SnakeGame';
