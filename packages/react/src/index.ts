export type {
  FlowerMove,
  Level,
  Problem,
  RoundResult,
  SavedRound,
  WordEntry,
  WordList,
  Words,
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

export * from './activity/public';
export * from './frog/public';
export * from './learners/public';
export * from './practice/public';
export * from './snake/public';
