/**
 * The site's own text for children. A translation is one file, `locales/CODE.ts`, whose default export is a `SiteText`.
 * The games' text is the library's, and the adults' pages are in English only.
 */
export const english = {
  /** The code of this text's language, and the way it runs. */
  language: 'en',
  direction: 'ltr' as 'ltr' | 'rtl',

  /** Under each picture of the menu. A phone shows all seven in one row, so each is a short word. */
  menu: {
    scheme: 'Lessons',
    flower: 'Flower',
    tiles: 'Tiles',
    practice: 'Practice',
    snake: 'Snake',
    frog: 'Frog',
    animals: 'Animals',
  },
  /** Spoken on the first screen, for a child who cannot read. It names two of the menu's pictures. */
  menuGuide: 'For lessons, tap the book at the top. To build words, tap the three tiles.',
  /** What a screen reader calls the menu. */
  menuName: 'Main',
  /** Each screen's title, in the browser's tab. */
  titles: {
    flower: 'Flower game',
    scheme: 'Lessons',
    tiles: 'Word tiles',
    practice: 'Practice',
    snake: 'Snake',
    frog: 'Frog Crossing',
    animals: 'Animal Edition',
    garden: 'My garden',
    review: 'Practise my garden',
    words: 'Words',
  },
  /** Links to the adults' pages, beside the menu and at the foot of the page. */
  teachers: 'Teachers',
  progress: 'Progress, for grown-ups',
  schoolPage: 'On a school page',

  /** While a screen is fetched, and if it cannot be. */
  waiting: 'One moment…',
  loadFailed: 'This part did not load. Check your connection.',
  tryAgain: 'Try again',
  /** Under a game, when the browser's storage is blocked or full. */
  roundNotKept: 'This round is not being kept on this device.',
  choicesNotKept: 'Your choices are not being kept on this device.',
  placeNotKept: 'Your year and your ticks are not being kept on this device.',

  /** The button beside a game that leads to the packs of words, and what a screen reader calls it. */
  words: 'Words',
  wordsChosen: (pack: string): string => `Words: ${pack}. Choose others`,
  /** What a screen reader calls the row of levels. */
  level: 'Level',
  /** One short word each. The first is for the youngest: short words that each have a picture. */
  levels: { pictures: 'Pictures', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  /** The heading over the packs, and the count under each. */
  pickWords: 'Pick your words',
  wordCount: (count: number): string => (count === 1 ? '1 word' : `${count.toLocaleString('en')} words`),
  /** Dolch is the surname on a set of American lists. Pre-primer and primer are its two stages before grade 1. */
  packs: {
    dictionary: 'All sorts of words',
    animals: 'Animals',
    'dolch-pre-primer': 'Dolch pre-primer',
    'dolch-primer': 'Dolch primer',
    'dolch-grade-1': 'Dolch grade 1',
    'dolch-grade-2': 'Dolch grade 2',
    'dolch-grade-3': 'Dolch grade 3',
    'dolch-nouns': 'Dolch nouns',
    'england-year-1': 'England Year 1',
    'england-year-2': 'England Year 2',
    'england-years-3-4': 'England Years 3 and 4',
    'england-years-5-6': 'England Years 5 and 6',
  },

  /** Under Snake and Frog: what a screen reader calls each row of buttons, and the buttons. Classic has no words. */
  form: 'Game',
  forms: { spelling: 'Spelling', classic: 'Classic' },
  speed: 'Speed',
  speeds: { slow: 'Slow', medium: 'Steady', fast: 'Fast' },
  /** Nothing moves until she does. */
  stepByStep: 'Step by step',

  /** The button in her garden that practises its words. */
  practise: 'Practise',
  /** Above a guest's empty garden, when other children have one. It points to the button that changes who is playing. */
  gardenElsewhere: 'Have a garden already? Press “Not you?”',
  /** When her garden has words of several languages: the row that chooses one, and a language with no known name. */
  wordsLanguage: 'Language',
  otherWords: 'Other words',

  /** The school years in Lessons. Keep each number as it is: it is the class that she is in, in that country. */
  years: {
    'england-year-1': 'England Year 1',
    'england-year-2': 'England Year 2',
    'england-year-3': 'England Year 3',
    'england-year-4': 'England Year 4',
    'england-year-5': 'England Year 5',
    'england-year-6': 'England Year 6',
    'us-grade-k': 'US kindergarten',
    'us-grade-1': 'US grade 1',
    'us-grade-2': 'US grade 2',
  },
  /** Over the school years, before and after she has picked one. */
  whichYear: 'Which year are you in?',
  carryOn: 'Carry on, or pick another year.',
  /** Under a year's name, in a small space. It counts weeks. */
  yearDone: (done: number, weeks: number): string => `${done} of ${weeks} done`,
  /** Over one year's weeks: with none done, some, and all. */
  weeksToDo: 'Each week grows a flower.',
  weeksDone: (done: number, weeks: number): string => `${done} of ${weeks} weeks done`,
  allWeeksDone: 'You have grown every flower. Well done!',
  /** Spoken after the words on the button that opens a lesson, which has an arrow. */
  playWeekGuide: 'To play, tap the big button with the arrow.',
  /** The large button that opens a lesson. */
  playWeek: (week: number): string => `Play week ${week}`,
  /** What a screen reader calls a week's flowerpot. The title is in English. */
  weekName: (week: number, title: string): string => `Week ${week}: ${title}`,
  doneWeekName: (week: number, title: string): string => `Week ${week}: ${title}, done`,
  /** Above a lesson, where the first three share one row of a phone. */
  allWeeks: 'All weeks',
  week: (week: number): string => `Week ${week}`,
  nextWeek: 'Next week',
  allYears: 'All years',
  /** For a link to a year or a week that does not exist, and the buttons that lead on. */
  unknownYear: 'We cannot find that year',
  unknownWeek: 'We cannot find that week',
  linkCutShort: 'The link may have been cut short.',
  chooseYear: 'Choose a year',
  seeYear: (year: string): string => `See ${year}`,

  /** The Animal Edition is a guessing game on an old green screen. This is its heading, and its picture. */
  animalsHeading: 'The Animal Edition',
  animalsPicture: 'A cat, an owl and an elephant',
  /** She types one of these or presses it, so each is one word, as the questions below spell it. */
  animalsAnswers: { play: 'play', easy: 'easy', medium: 'medium', hard: 'hard', yes: 'yes', no: 'no' },
  /** Each question, and what is said if she types something else. */
  askPlay: 'Type "play" to start',
  wantPlay: 'Please type "play".',
  askLevel: 'Easy, medium or hard?',
  wantLevel: 'Please type "easy", "medium" or "hard".',
  askAgain: 'Play again?',
  wantYesOrNo: 'Please type "yes" or "no".',
  /** The banner at the end of a round. */
  winner: 'WINNER',
  gameOver: 'GAME OVER',
  /** During a round. Letters and words are English, and arrive in capitals. */
  typeLetter: 'Type a letter.',
  oneLetter: 'That is not a single letter. Type one letter.',
  wrongGuesses: (count: number, most: number): string => `Wrong guesses: ${count} of ${most}`,
  rightLetter: (letter: string): string => `Right! ${letter} is in the word.`,
  wrongLetter: (letter: string): string => `Wrong. There is no ${letter}.`,
  triedLetter: (letter: string): string => `You already tried ${letter}. Pick another letter.`,
  givenLetter: (letter: string): string => `Here is ${letter}.`,
  notInWord: (letters: string): string => `Not in the word: ${letters}`,
  wordWas: (word: string): string => `The word was ${word}.`,
};

export type SiteText = typeof english;
