// Hand-ins, and a class's summary.
import assert from 'node:assert/strict';
import type { HandIn as CoreHandIn } from '@learn-em/core';
import {
  causeNames,
  commonCauses,
  encodeHandIn,
  nameKey,
  readHandIns,
  reteachLesson,
  summariseClass,
  summariseWeeks,
  toCsv,
  type CauseSummary,
  type ClassSummary,
  type HandIn,
  type HandInProblem,
  type Misspelling,
  type PupilSummary,
  type ReadHandInsResult,
  type WeekSummary,
  type WordMark,
} from '@learn-em/core/classroom';
import * as documents from './documents.js';
import { present } from './present.js';

const handIn: HandIn & CoreHandIn = documents.handIn;
const register = ['Ava', 'Ben'];

const code = await encodeHandIn(handIn);
const bytes = new TextEncoder().encode(code);
for (const source of [`My work: ${code}`, bytes, bytes.buffer, new Blob([code])]) {
  const read: ReadHandInsResult = await readHandIns(source);
  assert.deepEqual(read, { handIns: [handIn], problems: [] });
}
const [problem]: HandInProblem[] = (await readHandIns(`\n${code.slice(0, -5)}`)).problems;
assert.ok(problem?.code && problem.message);
assert.deepEqual([problem.line, problem.sheet], [2, undefined]);

const summary: ClassSummary = summariseClass([handIn], { register });
assert.deepEqual(summary.missing, ['Ben']);
assert.deepEqual(
  summary.words.map(({ word, missedBy, isUnseen }) => [word, missedBy, isUnseen]),
  [
    ['hopping', ['Ava'], false],
    ['clapping', [], true],
  ],
);

const ava: PupilSummary = present(summary.pupils[0]);
assert.deepEqual([ava.name, ava.sharesName, ava.days, ava.score, ava.test], ['Ava', false, 2, 50, 'done']);
const mark: WordMark = present(ava.marks.find(({ state }) => state === 'wrong'));
assert.deepEqual([mark.word, mark.language, mark.from, mark.typed], ['hopping', 'en-GB', 'test', 'hoping']);

const cause: CauseSummary = present(summary.causes[0]);
assert.deepEqual([cause.cause, cause.pupils], ['double-before-ending', ['Ava']]);
const { word, typed, language, pupils, way }: Misspelling = present(cause.misspellings[0]);
assert.deepEqual([word, typed, language, pupils, way], ['hopping', 'hoping', 'en-GB', ['Ava'], 'missed']);
assert.deepEqual(commonCauses([ava]), summary.causes);
assert.ok(causeNames[cause.cause].name && causeNames[cause.cause].meaning);
assert.equal((await reteachLesson(cause, { words: ['hopping'] })).list.words[0]?.word, 'hopping');

const week: WeekSummary = present(summariseWeeks([handIn], { register })[0]);
assert.deepEqual(
  [week.title, week.at, week.isReteach, week.isAside, week.missing],
  [handIn.title, handIn.at, false, false, ['Ben']],
);
assert.deepEqual(
  week.lists.map((one) => [one.listId, one.language, one.pupils.length, one.words.length]),
  [[handIn.listId, 'en-GB', 1, 2]],
);

assert.equal(nameKey('Mary-Jane O’Neil'), nameKey('mary jane oneil'));
assert.match(toCsv([['Ava', 50]]), /Ava,50/);
