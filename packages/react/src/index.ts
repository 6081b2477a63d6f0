// What a React app needs of core, so that this package is enough by itself.
export {
  checkSpelling,
  dueWords,
  emptyProgress,
  furtherRound,
  LearnEmError,
  mergeProgress,
  readProgress,
  recordAttempt,
  sortBeds,
  wordStandings,
} from '@learn-em/core';
export type {
  Activity,
  ArcadeOptions,
  Attempt,
  Direction,
  FlowerEvent,
  FlowerMove,
  FlowerOptions,
  FlowerStatus,
  GameName,
  GameOptions,
  GardenRecord,
  GuessResult,
  HandIn,
  HintResult,
  Lesson,
  Level,
  Problem,
  Progress,
  PupilSettings,
  ReadProgressResult,
  RoundResult,
  SavedRound,
  Seed,
  SortBed,
  SortBeds,
  SpellingCheck,
  SpellingMark,
  SpellingOptions,
  WordEntry,
  WordList,
  Words,
  WordStanding,
} from '@learn-em/core';

export { englishMessages } from './messages/english';
export type { Messages } from './messages/locale';
export { LearnEmProvider, type LearnEmProviderProps } from './provider/LearnEmProvider';
export { spanishMessages } from './messages/spanish';
export { guardDoubleTap } from './frame/double-tap';
export type { DomProps } from './frame/dom-props';
export type { CommonProps, WhileLoading } from './frame/props';
export type { GameMessages } from './messages/messages';
export type { Theme, ThemeStyle, ThemeVariable } from './theme/theme';

export { LetterPicker, type LetterOrder, type LetterPickerProps } from './picker/LetterPicker';
export type { LetterPickerMessages } from './picker/messages';

export { Blossom, type BlossomProps } from './games/flower/Blossom';
export type { BlossomMessages, FigureProps } from './games/flower/figure-props';
export { FlowerGame, type FlowerGameProps } from './games/flower/FlowerGame';
export type { FlowerMessages } from './games/flower/messages';
export { LiteFlowerGame, useLiteFlowerGame } from './games/flower/LiteFlowerGame';
export { useFlowerGame } from './games/flower/useFlowerGame';
export type { UseFlowerGameResult } from './games/flower/useFlowerParts';
export type { UseFlowerGameOptions } from './games/flower/useRounds';

export { Marks, type MarksProps } from './recall/Marks';
export type { RecallMessages } from './recall/messages';
export type { WordCell } from './word/cells';
export { Clue, type ClueProps } from './word/Clue';
export { Word, type WordProps } from './word/Word';

export type { Phrase } from './speech/phrases';
export { ReadAloud, type ReadAloudProps } from './speech/ReadAloud';
export { asWritten, plural, type PluralForms } from './locales/grammar';

export { SoundButtons, type SoundButtonsProps } from './sounds/SoundButtons';
export type { SoundButtonsMessages, WhyMessages } from './sounds/messages';

export { ActivityPlayer } from './activity/ActivityPlayer';
export type { ActivityPlayerProps } from './activity/AnyActivity';
export type { ActivityMessages } from './messages/activity-messages';
export type { ActivityOutcome, InterfaceLanguage, SavedArcadeRound, SavedRun } from '@learn-em/core/internal';

export { HandInPanel, type HandInPanelProps } from './hand-in/HandInPanel';
export type { HandInMessages } from './hand-in/messages';

export { LessonPlayer } from './lesson/LessonPlayer';
export type { LessonMessages, LessonPlayerProps } from './lesson/props';
export type { SavedLesson } from '@learn-em/core/internal';

export type { Speed } from './arcade/arcade-game';
export type { FrogMessages } from './games/frog/messages';
export { FrogGame, type FrogGameProps } from './games/frog/FrogGame';

export { Garden } from './garden/Garden';
export { GardenButton } from './garden/GardenButton';
export type { GardenButtonMessages, GardenMessages } from './garden/messages';
export type { GardenButtonProps, GardenProps } from './garden/props';

export { LearnerBar, type LearnerBarProps } from './learners/LearnerBar';
export type { LearnerMessages } from './learners/messages';
export type { Learner } from './store/roster';
export { browserStore, type BrowserStore } from './store/browser-store';
export type { CuedWord } from './store/cues';
export type { StorageRisk } from './store/persistence';
export type { StoredKind } from './store/keys';
export type { StorageSlot } from './store/slot';
export { browserStorage, type ProgressStorage } from './store/storage';
export { PupilBar, type PupilBarProps } from './settings/PupilBar';
export type { SettingsMessages } from './settings/messages';
export { useLanguage, type UseLanguageResult } from './settings/useLanguage';
export { usePupilSettings, type UsePupilSettingsResult } from './settings/usePupilSettings';
export { today } from './learners/today';
export { useLearners, type UseLearnersResult } from './learners/useLearners';
export { useProgress, type UseProgressResult } from './learners/useProgress';

export type { PracticeMessages, WordGardenMessages } from './games/practice/messages';
export type { PracticeStep } from './games/practice/practice-step';
export type { SavedPracticeRound } from './games/practice/saved-round';
export { SpellingPractice, type SpellingPracticeProps } from './games/practice/SpellingPractice';
export {
  useSpellingPractice,
  type UseSpellingPracticeOptions,
  type UseSpellingPracticeResult,
} from './games/practice/useSpellingPractice';
export { WordGarden, type WordGardenProps } from './games/practice/WordGarden';

export type { SnakeMessages } from './games/snake/messages';
export { SnakeGame, type SnakeGameProps } from './games/snake/SnakeGame';

export type { SavedTilesRound } from '@learn-em/core/internal';
export type { TilesMessages } from './games/tiles/messages';
export { WordTiles, type WordTilesProps } from './games/tiles/WordTiles';
export type { SortMessages } from './games/sort/messages';
export { WordSort, type WordSortProps } from './games/sort/WordSort';

export type { TestMessages } from './games/test/messages';
export { SpellingTest, type SpellingTestProps } from './games/test/SpellingTest';

export { ClassReport } from './classroom/ClassReport';
export type { ClassReportMessages } from './classroom/lazy/messages';
export type { ClassGroup, ClassReportProps } from './classroom/props';
