// Progress and spelling through the React package alone, and the garden's record.
import assert from 'node:assert/strict';
import * as core from '@learn-em/core';
import {
  checkSpelling,
  dueWords,
  emptyProgress,
  furtherRound,
  mergeProgress,
  readProgress,
  recordAttempt,
  wordStandings,
  type Attempt,
  type ReadProgressResult,
  type SavedRound,
  type SpellingCheck,
  type SpellingMark,
  type SpellingOptions,
} from '@learn-em/react';
import { garden, miss, round } from './documents.js';
import { present } from './present.js';

const attempt: Attempt = { ...miss, unfinished: false, helped: false, day: '2027-01-04', at: 1 };
const progress = mergeProgress(emptyProgress(), recordAttempt(emptyProgress(), attempt));
const read: ReadProgressResult = readProgress(JSON.stringify(progress));
assert.deepEqual(read, { ok: true, progress });
assert.deepEqual(
  dueWords(progress, { language: 'en-GB', words: [{ word: 'hopping', id: 4 }] }, '2027-01-05'),
  [{ word: 'hopping', id: 4 }],
);

const {
  misses,
  mayHaveMoreMisses = false,
  helps = 0,
  trouble,
} = present(wordStandings(progress, '2027-01-05')[0]);
assert.deepEqual([misses, mayHaveMoreMisses, helps, trouble], [1, false, 0, 'missed']);

const options: SpellingOptions = { language: 'en', ignoreCase: true };
const check: SpellingCheck = checkSpelling('hopping', 'hoping', options);
export const marks: SpellingMark[] = check.marks;
assert.ok(marks.some(({ kind }) => kind === 'missing'));

const further: SavedRound = { ...round, moves: [{ kind: 'guess', letter: 'p' }] };
for (const choose of [furtherRound, core.furtherRound]) assert.deepEqual(choose(round, further), further);

const record: core.GardenRecord = garden;
const stored: core.ReadGardenResult = core.readGardenRecord(JSON.stringify(record));
assert.deepEqual(stored, { ok: true, record });
