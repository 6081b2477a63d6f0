import type { ArgTypesEnhancer, InputType } from 'storybook/internal/types';
import { gameCatalog } from '@learn-em/core';
import { browserStorage, emptyProgress, englishMessages, spanishMessages } from '@learn-em/react';
import { animals, englandYear2 } from '@learn-em/react/packs';
import { Balloons } from 'docs-example/parts/Balloons';
import * as classSample from '../packages/react/test/class-sample';
import * as samples from './samples';

/** A menu of ready values, since a box of JSON lets one click make a value that no program would pass. */
function menu(mapping: Record<string, unknown>): InputType {
  return { control: { type: 'select' }, options: Object.keys(mapping), mapping };
}

const range = (min: number, max: number): InputType => ({ control: { type: 'range', min, max, step: 1 } });
const TEXT: InputType = { control: { type: 'text' } };
const LETTERS: InputType = { control: { type: 'inline-check' }, options: [...'abcdefghijklmnopqrstuvwxyz'] };
const MOVES = menu({ None: [], 'The vowels': samples.guesses('aeiou'), 'A hint': [{ kind: 'hint' }] });
const PROGRESS = menu({ 'Nothing yet': emptyProgress(), 'Knows rain': samples.someProgress });

/** Only a component or a hook can make these, so they have no control. */
const OPAQUE = /^(round|run|defaultRound|defaultRun|defaultWork|learners|ref)$/;

/** By `Component.prop`, or by the prop alone. Any other prop gets the control of its type. */
const CONTROLS: Record<string, InputType> = {
  words: menu({
    'ai and ay': samples.aiWords,
    Animals: animals,
    'England, Year 2': englandYear2,
    Spanish: samples.spanishWords,
    'An empty list': [],
  }),
  'WordGarden.words': menu({ 'One plant': samples.standings, None: [] }),
  'Garden.words': menu({ 'One plant': samples.standings, None: [] }),
  hideWords: menu({ 'All of them': true, 'Only rain': ['rain'], None: false }),
  activity: menu(
    Object.fromEntries(gameCatalog.map(({ name }) => [name, { game: name, list: samples.aiWords }])),
  ),
  handIn: menu({ 'One word': samples.work, 'Nothing yet': { ...samples.work, days: [], results: [] } }),
  handIns: menu({ 'Two weeks': classSample.handIns, None: [] }),
  register: menu({ 'Five children': classSample.register, None: [] }),
  'ClassReport.groups': menu({ 'Two groups': classSample.groups, None: [] }),
  'LetterPicker.only': LETTERS,
  week: TEXT,
  lesson: menu({
    'The usual path': {
      list: samples.aiWords,
      steps: ['sort', 'tiles', 'flower', 'practice', 'test'].map((game) => ({ game })),
    },
    'One step': { list: samples.aiWords, steps: [{ game: 'practice' }] },
  }),
  entry: menu(samples.entries),
  cells: menu(
    Object.fromEntries(
      ['______', '_abb__', 'rabbIT', 'ice cr__m'].map((word) => [word, samples.cellsFor(word)]),
    ),
  ),
  marks: menu(samples.marks),
  figure: menu({ flower: 'flower', gallows: 'gallows', 'Your own': Balloons }),
  'SpellingPractice.figure': menu({ 'Your own': Balloons }),
  'WordSort.figure': menu({ 'Your own': Balloons }),
  'WordTiles.figure': menu({ 'Your own': Balloons }),
  'SpellingTest.figure': menu({ 'Your own': Balloons }),
  messages: menu({ English: englishMessages, Spanish: spanishMessages }),
  defaultSettings: menu({ None: {}, 'Large, on cream': { textSize: 'large', tint: 'cream' } }),
  garden: menu({
    'Nothing yet': { progress: emptyProgress() },
    'Knows rain': { progress: samples.someProgress },
  }),
  settings: menu({
    'Largest, widest': { textSize: 'largest', letterSpacing: 'widest' },
    'Blue, in chunks': { tint: 'blue', wordChunks: true, lessMotion: true },
    'The youngest': { readAloud: 'on-tap', fewerKeys: true, sounds: true },
  }),
  phrases: menu({ 'An instruction': ['Pick a letter!'] }),
  news: menu({ 'A message': ['Well done!'] }),
  newsId: TEXT,
  storage: menu({ browserStorage }),
  style: menu({
    'As narrow as a phone': { width: 320 },
    'Own colours': { '--learn-em-accent': 'teal', '--learn-em-petal': 'orange' },
    'No scenery': { '--learn-em-scenery': 'none' },
  }),
  moves: MOVES,
  defaultMoves: MOVES,
  progress: PROGRESS,
  defaultProgress: PROGRESS,
  defaultResults: menu({ None: [], 'rain was right': [samples.firstRight] }),
  language: {
    control: { type: 'select' },
    options: ['en', 'en-GB', 'en-US', 'es', 'fr', 'de', 'cy', 'ar', 'he'],
  },
  letters: LETTERS,
  correct: LETTERS,
  wrong: LETTERS,
  word: TEXT,
  children: TEXT,
  seed: { control: { type: 'number' } },
  petals: range(0, 12),
  maxPetals: range(1, 12),
  maxWrongGuesses: range(1, 12),
};

/** A component's name, which its stories have as the end of their title. The built bundle has lost the real one. */
export function componentOf(title: string): string {
  return title.slice(title.lastIndexOf('/') + 1);
}

function controlFor(component: string, prop: string): InputType | undefined {
  if (/^on[A-Z]/.test(prop)) return { control: false, action: prop, table: { category: 'Callbacks' } };
  if (OPAQUE.test(prop)) return { control: false };
  return CONTROLS[`${component}.${prop}`] ?? CONTROLS[prop];
}

export const fitControls: ArgTypesEnhancer = ({ argTypes, title }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([prop, argType]) => {
      const control = controlFor(componentOf(title), prop);
      return [prop, { ...argType, ...control, table: { ...argType.table, ...control?.table } }];
    }),
  );
