// The documents that a host writes or stores, with every field.
import type {
  Activity,
  GardenRecord,
  HandIn,
  Lesson,
  PupilSettings,
  RoundResult,
  SavedArcadeRound,
  SavedLesson,
  SavedPracticeRound,
  SavedRound,
  SavedRun,
  SavedTilesRound,
  WordEntry,
  WordList,
} from '@learn-em/react';

export const hopping: WordEntry = {
  word: 'hopping',
  sentence: 'The frog is hopping home.',
  focus: 'ho[pp]ing',
  group: 'double it',
  translation: 'saltando',
};

export const list: WordList = {
  title: 'Adding -ing',
  language: 'en-GB',
  rule: 'After a short vowel, double the last letter.',
  words: [hopping, { word: 'jumping', group: 'just add it' }, { word: 'running', group: 'double it' }],
};

export const settings: Required<PupilSettings> = {
  textSize: 'large',
  letterSpacing: 'wide',
  theme: 'system',
  tint: 'cream',
  wordChunks: true,
  letterOrder: 'keyboard',
  fewerKeys: true,
  speak: false,
  readAloud: 'on-tap',
  speechSpeed: 'slow',
  sounds: true,
  lessMotion: true,
  interfaceLanguage: 'en',
};

export const otherSettings: PupilSettings[] = [
  { textSize: 'usual', letterSpacing: 'usual', tint: 'none', readAloud: 'never', speechSpeed: 'usual' },
  { textSize: 'largest', letterSpacing: 'widest', tint: 'peach', readAloud: 'always', speechSpeed: 'fast' },
  { theme: 'garden', tint: 'green', letterOrder: 'alphabetical' },
  { theme: 'dark', tint: 'blue' },
  { theme: 'high-contrast', tint: 'lilac' },
  { theme: 'retro' },
];

export const formUrl = 'https://docs.google.com/forms/d/e/1FAIpQLSe/viewform?entry.1=CODE&entry.2=NAME';

export const activity: Activity = { game: 'tiles', list, options: { theme: 'system' }, formUrl, settings };

export const lesson: Lesson = {
  list,
  steps: [
    { game: 'sort' },
    { game: 'tiles' },
    { game: 'practice' },
    { game: 'test', options: { ignoreCase: true } },
  ],
  testWords: [{ word: 'clapping' }],
  testFrom: '2027-01-08',
  formUrl,
  settings,
};

export const miss: RoundResult = {
  game: 'test',
  word: 'hopping',
  language: 'en-GB',
  correct: false,
  source: 'recall',
  typed: 'hoping',
  mistakes: 0,
  hints: 0,
};

export const unfinished: RoundResult = {
  ...miss,
  game: 'snake',
  source: 'game',
  id: 4,
  unfinished: true,
  helped: true,
};

export const handIn: HandIn = {
  learnerId: '7',
  name: 'Ava',
  listId: '17cjdju',
  title: 'Adding -ing',
  language: 'en-GB',
  at: 1799402400000,
  days: ['2027-01-04', '2027-01-08'],
  results: [miss, { ...miss, word: 'clapping', typed: 'clapping', correct: true }],
  testWords: ['clapping'],
};

export const run: SavedRun = {
  version: 1,
  size: 3,
  results: [miss],
  mended: [],
  restarts: 0,
  showing: [],
  isHandedIn: false,
  earlier: [],
};

/** Her work on `lesson`, with the sort done. */
export const work: SavedLesson = {
  version: 1,
  listId: '17cjdju',
  title: 'Adding -ing',
  language: 'en-GB',
  testWords: ['clapping'],
  rounds: list.words.map(({ word }) => ({
    step: 'sort',
    at: 1799056800000,
    result: { game: 'sort', word, language: 'en-GB', correct: true, source: 'game', mistakes: 0, hints: 0 },
  })),
  days: ['2027-01-04'],
  places: {},
  at: 1799056800000,
};

export const round: SavedRound = {
  version: 1,
  game: 'flower/1',
  word: 'hopping',
  moves: [],
  played: ['hopping'],
  spelled: false,
  attempts: [],
};

export const practiceRound: SavedPracticeRound = {
  version: 1,
  day: '2027-01-04',
  word: 'hopping',
  language: 'en-GB',
  step: { phase: 'covered', hints: 1, attempts: ['hoping'] },
};

export const arcadeRound: SavedArcadeRound = {
  version: 1,
  game: 'frog/1',
  points: 0,
  word: 'hopping',
  played: ['hopping'],
};

export const tilesRound: SavedTilesRound = {
  version: 1,
  game: 'tiles/1',
  word: 'hopping',
  played: ['hopping'],
  laid: [],
  tried: [],
  mistakes: 0,
  hints: 0,
  isSeen: true,
  isLooking: false,
};

export const garden: GardenRecord = {
  version: 1,
  suns: { 46081: 5, 46082: 2 },
  winners: { 46082: 'mp1gugqeg660' },
  heights: ['9tthyn', '76zvfaey84jrobpxug', 'mp1gugqeg660'],
  plants: { tulip: [4, 1] },
  welcomed: 2,
};
