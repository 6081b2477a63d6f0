// A whole translation, typed as the complete sets, so that a new required key fails to compile.
// Each message is its own key in brackets, which a check can find in the page.
import type {
  ActivityMessages,
  BlossomMessages,
  FlowerMessages,
  FrogMessages,
  LearnerMessages,
  LetterPickerMessages,
  PracticeMessages,
  Problem,
  SnakeMessages,
  WordGardenMessages,
} from '@learn-em/react';

const game = {
  language: 'en',
  tapToPlay: '[tapToPlay]',
  next: '[next]',
  problem: (problem: Problem) => `[problem ${problem.code}]`,
  blank: '[blank]',
  wordSoFar: (letters: string[]) => `[wordSoFar ${letters}]`,
  sayWord: '[sayWord]',
  saySlowly: '[saySlowly]',
};

export const picker: LetterPickerMessages = {
  letters: '[letters]',
  correctLetter: (letter: string) => `[correctLetter ${letter}]`,
  wrongLetter: (letter: string) => `[wrongLetter ${letter}]`,
};

export const blossom: BlossomMessages = {
  blossom: (petals: number, maxPetals: number) => `[blossom ${petals} ${maxPetals}]`,
  blossomWon: '[blossomWon]',
};

export const garden: WordGardenMessages = {
  plant: (growth: number) => `[plant ${growth}]`,
  thirsty: '[thirsty]',
};

const recall = {
  ...game,
  ...picker,
  writeWord: '[writeWord]',
  checkWord: '[checkWord]',
  showWord: '[showWord]',
  capitalKey: '[capitalKey]',
  spaceKey: '[spaceKey]',
  deleteKey: '[deleteKey]',
  nothingWritten: '[nothingWritten]',
  spelledRight: '[spelledRight]',
  putRight: '[putRight]',
  writeAgain: (tips: string[]) => `[writeAgain ${tips}]`,
  tipDouble: (letter: string) => `[tipDouble ${letter}]`,
  tipSingle: (letter: string) => `[tipSingle ${letter}]`,
  tipMissing: (letter: string) => `[tipMissing ${letter}]`,
  tipExtra: (letter: string) => `[tipExtra ${letter}]`,
  tipCapital: (letter: string) => `[tipCapital ${letter}]`,
  tipWrong: (expected: string, typed: string) => `[tipWrong ${expected} ${typed}]`,
  tipSwapped: (expected: string, typed: string) => `[tipSwapped ${expected} ${typed}]`,
  youWrote: (letters: string[]) => `[youWrote ${letters}]`,
};

export const flower: FlowerMessages = {
  ...recall,
  ...blossom,
  flowerGame: '[flowerGame]',
  gallows: (parts: number, maxParts: number) => `[gallows ${parts} ${maxParts}]`,
  pickLetter: '[pickLetter]',
  guessesLeft: (count: number) => `[guessesLeft ${count}]`,
  correctGuess: (letter: string, count: number) => `[correctGuess ${letter} ${count}]`,
  wrongGuess: (letter: string) => `[wrongGuess ${letter}]`,
  repeatedGuess: (letter: string) => `[repeatedGuess ${letter}]`,
  emptyGuess: '[emptyGuess]',
  notALetter: '[notALetter]',
  severalLetters: '[severalLetters]',
  notInAlphabet: '[notInAlphabet]',
  halfLetter: (letter: string) => `[halfLetter ${letter}]`,
  showClue: '[showClue]',
  hint: '[hint]',
  hintCost: '[hintCost]',
  hintGiven: (letter: string) => `[hintGiven ${letter}]`,
  hintRefused: '[hintRefused]',
  won: (word: string) => `[won ${word}]`,
  lost: (word: string) => `[lost ${word}]`,
  letterField: '[letterField]',
  guess: '[guess]',
  wrongGuesses: (letters: string[]) => `[wrongGuesses ${letters}]`,
  studyWord: (word: string) => `[studyWord ${word}]`,
  spellIt: '[spellIt]',
};

export const practice: PracticeMessages = {
  ...recall,
  ...garden,
  practiceGame: '[practiceGame]',
  lookAndSay: '[lookAndSay]',
  coverWord: '[coverWord]',
  wordsDone: '[wordsDone]',
  sittingDone: '[sittingDone]',
  nothingDue: '[nothingDue]',
  moreWords: '[moreWords]',
  practiseAnyway: '[practiseAnyway]',
  notKept: '[notKept]',
};

const arcade = {
  ...game,
  arcadeStart: '[arcadeStart]',
  arcadePause: '[arcadePause]',
  arcadeStop: '[arcadeStop]',
  arcadeGo: '[arcadeGo]',
  arcadeAgain: '[arcadeAgain]',
  arcadePaused: '[arcadePaused]',
  arcadeBoard: '[arcadeBoard]',
  arcadeArrow: (direction: 'up' | 'down' | 'left' | 'right') => `[arcadeArrow ${direction}]`,
  arcadeWait: '[arcadeWait]',
  arcadePeek: '[arcadePeek]',
  arcadeLook: (word: string) => `[arcadeLook ${word}]`,
  arcadeCorrect: (letter: string) => `[arcadeCorrect ${letter}]`,
  arcadeWrong: (letter: string, expected: string) => `[arcadeWrong ${letter} ${expected}]`,
  arcadeSpelled: (word: string) => `[arcadeSpelled ${word}]`,
  arcadeMissed: (word: string) => `[arcadeMissed ${word}]`,
  arcadeWhere: (name: string, right: number, down: number) => `[arcadeWhere ${name} ${right} ${down}]`,
};

export const snake: SnakeMessages = {
  ...arcade,
  snakeGame: '[snakeGame]',
  snakeGoal: '[snakeGoal]',
  snakeSpellingGoal: '[snakeSpellingGoal]',
  snakeCaught: '[snakeCaught]',
  snakePoints: (points: number) => `[snakePoints ${points}]`,
  snakeSquare: (column: number, row: number) => `[snakeSquare ${column} ${row}]`,
  snakeTreasure: '[snakeTreasure]',
  snakeChaser: '[snakeChaser]',
};

export const frog: FrogMessages = {
  ...arcade,
  frogGame: '[frogGame]',
  frogGoal: '[frogGoal]',
  frogSpellingGoal: '[frogSpellingGoal]',
  frogLost: '[frogLost]',
  frogScore: (saved: number, lives: number) => `[frogScore ${saved} ${lives}]`,
  frogSquare: (column: number, row: number) => `[frogSquare ${column} ${row}]`,
  frogClear: '[frogClear]',
  frogBlocked: '[frogBlocked]',
  frogDanger: '[frogDanger]',
};

export const activity: ActivityMessages = {
  ...flower,
  ...practice,
  ...snake,
  ...frog,
  activityTitle: '[activityTitle]',
  activityProgress: (word: number, words: number) => `[activityProgress ${word} ${words}]`,
  activityFinish: '[activityFinish]',
  summaryHeading: (correct: number, words: number) => `[summaryHeading ${correct} ${words}]`,
  summaryScore: (correct: number, words: number, percent: number) =>
    `[summaryScore ${correct} ${words} ${percent}]`,
  summaryRight: '[summaryRight]',
  summaryRightLater: '[summaryRightLater]',
  summaryMissed: '[summaryMissed]',
  summaryTyped: (typed: string) => `[summaryTyped ${typed}]`,
  summaryRetry: (words: number) => `[summaryRetry ${words}]`,
  summaryRestart: '[summaryRestart]',
  summaryName: '[summaryName]',
  summaryCopy: '[summaryCopy]',
  summaryPrint: '[summaryPrint]',
  summaryCopied: '[summaryCopied]',
  summaryCopyByHand: '[summaryCopyByHand]',
};

export const learner: LearnerMessages = {
  guest: '[guest]',
  notYou: '[notYou]',
  keepGarden: '[keepGarden]',
  notKept: '[notKept]',
  whoIsPlaying: '[whoIsPlaying]',
  newLearner: '[newLearner]',
  nickname: '[nickname]',
  pickNameOrPicture: '[pickNameOrPicture]',
  learnerTaken: '[learnerTaken]',
  closeLearners: '[closeLearners]',
};
