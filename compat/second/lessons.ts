// Lessons, the scheme, the list of games, and what a list gained.
import assert from 'node:assert/strict';
import {
  decodeActivity,
  decodeLesson,
  encodeActivity,
  encodeLesson,
  gameCatalog,
  listIdOf,
  readFormUrl,
  sortBeds,
  splitFocus,
  type DecodedLesson,
  type FocusPiece,
  type GameInfo,
  type GameName,
  type Lesson,
  type OptionDefinition,
  type PupilSettings,
  type ReadFormResult,
  type SortBed,
  type SortBeds,
} from '@learn-em/core';
import { readWordList, type ReadWarning } from '@learn-em/core/import';
import { picturedWords } from '@learn-em/core/packs';
import {
  findSentences,
  loadTeacherNote,
  loadWeek,
  schemeCatalog,
  type Lesson as Week,
  type SchemeYear,
  type Tier,
} from '@learn-em/core/scheme';
import * as react from '@learn-em/react';
import { activity, formUrl, hopping, lesson, list, otherSettings, work } from './documents.js';
import { present } from './present.js';

const decoded: DecodedLesson = await decodeLesson(await encodeLesson(lesson));
assert.deepEqual(decoded, { ok: true, lesson });
const mistaken = await decodeLesson(await encodeActivity(activity));
assert.equal(!mistaken.ok && mistaken.error.code, 'wrong-kind');
for (const settings of otherSettings satisfies PupilSettings[]) {
  const own = { ...activity, settings };
  assert.deepEqual(await decodeActivity(await encodeActivity(own)), { ok: true, activity: own });
}
await assert.rejects(
  encodeLesson({ list, steps: [] }),
  (error) => error instanceof react.LearnEmError && error.code === 'invalid-lesson',
);

// Stored work and hand-ins are found by this id.
assert.equal(listIdOf(list), work.listId);

const form: ReadFormResult = readFormUrl(formUrl);
assert.deepEqual(form, { ok: true, url: formUrl, host: 'docs.google.com' });

const pieces: FocusPiece[] | undefined = splitFocus(hopping);
assert.deepEqual(
  pieces?.map(({ text, isFocus }) => [text, isFocus]),
  [
    ['ho', false],
    ['pp', true],
    ['ing', false],
  ],
);

const sorted: SortBeds & react.SortBeds = sortBeds(list);
const beds: (SortBed & react.SortBed)[] = sorted.beds;
assert.deepEqual(
  beds.map(({ name, words }) => [name, words.length]),
  [
    ['double it', 2],
    ['just add it', 1],
  ],
);
assert.deepEqual(sorted.leftOut, []);
assert.deepEqual(react.sortBeds(list), sorted);

const games: (GameName & react.GameName)[] = ['flower', 'practice', 'snake', 'frog', 'sort', 'tiles', 'test'];
const infoOf = (game: GameName): GameInfo => present(gameCatalog.find(({ name }) => name === game));
for (const { title, about, source } of games.map(infoOf)) assert.ok(title && about && source({}));
assert.equal(infoOf('test').isTest, true);
assert.equal(infoOf('sort').wordsToPlay?.(list).length, 3);
const speed: OptionDefinition | undefined = infoOf('snake').options.speed;
assert.deepEqual(speed?.values, ['slow', 'medium', 'fast']);
export const ownOption: OptionDefinition<number> = {
  values: [1],
  default: 1,
  label: '',
  valueLabels: [''],
  isMinor: true,
};

const year: SchemeYear | undefined = schemeCatalog.find(({ id }) => id === 'england-year-2');
assert.ok(year?.title && year.language === 'en-GB');
assert.ok(year.weeks.some(({ id, title }) => id === 'england-year-2-doubling' && title));
for (const tier of ['support', 'core', 'stretch'] satisfies Tier[]) {
  const week: Week & Lesson = await loadWeek('england-year-2-doubling', { tier });
  assert.ok(week.list.rule && week.steps.length > 0 && week.testWords?.length);
}
assert.ok(await loadTeacherNote('england-year-2-doubling'));
assert.match((await findSentences(['hopping'], { language: 'en-GB' }))[0]?.sentence ?? '', /hopping/i);

assert.ok(picturedWords.length > 0 && picturedWords.every(({ emoji }) => emoji));

const read = await readWordList(
  'Rule: Drop the e.\nRed group: making, riding\nBlue group: amazing, deciding',
);
assert.ok(read.ok);
assert.equal(read.list.rule, 'Drop the e.');
assert.deepEqual(
  read.sections?.map(({ title, list: own }) => [title, own.words.length]),
  [
    ['Red group', 2],
    ['Blue group', 2],
  ],
);
export const isMinor = (warning: ReadWarning): true | undefined => warning.minor;
