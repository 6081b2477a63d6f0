// What the React and embed packages use beyond the public entries. It is bundled into them, never published.
export { HAND_IN_KIND } from './lesson/hand-in';
export { checkActivity } from './activity/activity';
export { readCode } from './activity/decode';
export { fingerprint } from './activity/fingerprint';
export { filledForm } from './activity/form-url';
export { labelOf, type ListLabel } from './activity/list-id';
export { tidyCode } from './activity/tidy-code';
export { LESSON_KIND } from './activity/unseal';
export type { Phonics } from './arcade/aim';
export { pupilsTitle } from './activity/title';
export { DIRECTIONS } from './arcade/direction';
export {
  adoptArcadeRound,
  arcadeId,
  readArcadeRound,
  type ArcadePlace,
  type SavedArcadeRound,
} from './arcade/saved-round';
export { readSavedWord } from './arcade/saved-word';
export { isLastWord, wantedLetter, type Spelling } from './arcade/spelling';
export { entriesToPlay, gameNamed, knownOptions, optionsOfGame } from './games/catalog';
export { knownSettings, SETTING_VALUES } from './games/pupil-settings';
export { listFor } from './games/flower/create';
export { ownListFor } from './games/flower/own-list';
export { guessResult, hintResult } from './games/flower/outcome';
export { flowerResult, startRound } from './games/flower/round';
export { adoptRound, gameId, readMoves, readSavedRound } from './games/flower/saved-round';
export { resumeFrog } from './games/frog/resume';
export { FROG_TICK_MS } from './games/frog/step';
export { hopInStepMode } from './games/frog/step-mode';
export {
  createSitting,
  finishQuestion,
  SITTING_SIZE,
  sittingOf,
  type Sitting,
  type Question,
} from './games/practice/sitting';
export { distance, headOf } from './games/snake/board';
export { resumeSnake } from './games/snake/resume';
export { SNAKE_TICK_MS } from './games/snake/step';
export { sort as sortDefinition } from './games/sort/definition';
export { chooseBed, isPlanted, saveSortRound, startSortRound, type SortRound } from './games/sort/round';
export { markAnswer } from './games/test/answer';
export { cueOf } from './games/test/cue';
export { test as testDefinition } from './games/test/definition';
export { dealTiles } from './games/tiles/deal';
export { readTiles, saveTiles, type SavedTilesWord } from './games/tiles/saved-word';
export { nextTilesRound, readTilesRound, type SavedTilesRound } from './games/tiles/series';
export {
  slotsOf,
  tilesResult,
  tilesToLay,
  tileToPointOut,
  type Slot,
  type TilesEvent,
  type TilesMove,
  type TilesState,
} from './games/tiles/state';
export { stepTiles } from './games/tiles/step';
export { readLessonCode } from './lesson/decode';
export { atTallest, earn, gainOf } from './garden/earn';
export type { PlantKind, Visitor } from './garden/ladder';
export { placePlant, spotsOf } from './garden/planting';
export { countPlanted, emptyGardenRecord, mergeGardenRecords } from './garden/record';
export { tendingOf, withoutWords, type Tending } from './garden/tending';
export { hasAllSunsOf, rewardsOf, welcome, type Rewards } from './garden/rewards';
export { checkLesson, homeOptions, isLesson, lessonTitle } from './lesson/lesson';
export { mergeWork } from './lesson/merge-work';
export { gradedStep, pathOf, type PathStep } from './lesson/path';
export { readWork } from './lesson/read-work';
export { reviewWords } from './lesson/review';
export { isLocked, isStepDone, isUnderWay, standingsOf, type StepStanding } from './lesson/standing';
export { isAtSummary, runOf, stepWork, type LessonMove } from './lesson/step-work';
export { handInOf, newWork, resultsOf, type SavedLesson } from './lesson/work';
export { alphabetOf, baseLanguage, languageFor } from './letters/alphabets';
export { cellsOf, type Cell } from './letters/cells';
export { lettersOf } from './letters/check-spelling';
export { fewerKeys } from './letters/fewer-keys';
export { lowerCase } from './letters/fold';
export { directionOf, graphemes } from './letters/graphemes';
export { INTERFACE_LANGUAGES, type InterfaceLanguage } from './letters/interface-languages';
export { keyLayout } from './letters/key-layout';
export { keysOpenedBy } from './letters/opened-keys';
export { capitalOf, spellingKeys } from './letters/spelling-keys';
export { loadLevel } from './packs/load-level';
export { scheduleWords } from './progress/due-words';
export { withOtherWords } from './progress/progress';
export { sharedLanguage, wordKey } from './progress/stored-line';
export { hashText, seedRandom } from './random/random';
export { firstResults } from './run/first-results';
export { adoptRun, mergeRuns } from './run/merge';
export { countCorrect, countUnfinished, scoreOf, type ActivityOutcome } from './run/outcome';
export { missedWords, placeIn } from './run/place';
export { hasAllResults, readRun, saveRun, startRun, type SavedRun } from './run/saved-run';
export type { Scorecard, Run, RunMove } from './run/state';
export { stepRun } from './run/step';
export { isFirstRight, readAttempts, withAttempt, type Attempts } from './words/attempts';
export { splitAroundWord, splitTranslation } from './words/blank-word';
export { wordAndId } from './words/round-result';
export { toPlayableList, type PlayableList } from './words/word-list';
