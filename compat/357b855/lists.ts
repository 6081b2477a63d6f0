// Word lists: the packs, a teacher's file, and a link's code.
import assert from 'node:assert/strict';
import { decodeActivity, encodeActivity, type DecodedActivity, type WordList } from '@learn-em/core';
import {
  mayBeRude,
  readWordList,
  type ReadOptions,
  type ReadResult,
  type ReadWarning,
} from '@learn-em/core/import';
import * as corePacks from '@learn-em/core/packs';
import * as reactPacks from '@learn-em/react/packs';
import { activity, games, list, otherOptions } from './documents.js';

const PACKS = {
  animals: 'animals',
  dictionary: 'dictionary',
  dolchPrePrimer: 'dolch-pre-primer',
  dolchPrimer: 'dolch-primer',
  dolchGrade1: 'dolch-grade-1',
  dolchGrade2: 'dolch-grade-2',
  dolchGrade3: 'dolch-grade-3',
  dolchNouns: 'dolch-nouns',
  englandYear1: 'england-year-1',
  englandYear2: 'england-year-2',
  englandYears3And4: 'england-years-3-4',
  englandYears5And6: 'england-years-5-6',
};

for (const name of Object.keys(PACKS) as (keyof typeof PACKS)[]) {
  for (const packs of [corePacks, reactPacks]) {
    const pack: WordList = packs[name];
    const info: (corePacks.PackInfo & reactPacks.PackInfo) | undefined = packs.packCatalog.find(
      ({ id }) => id === PACKS[name],
    );
    assert.ok(info?.title && info.emoji, name);
    assert.equal(info.size, pack.words.length);
    assert.deepEqual(await packs.loadPack(info.id), pack);
  }
}

const options: ReadOptions = {
  fileName: 'week.csv',
  language: 'en',
  column: 0,
  sheet: undefined,
  spaces: 'keep',
};
const bytes = new TextEncoder().encode('rain\nsnow\n');
for (const source of ['rain\nsnow\n', bytes, bytes.buffer, new Blob([bytes])]) {
  const read: ReadResult = await readWordList(source, options);
  assert.ok(read.ok);
  assert.deepEqual(
    read.list.words.map(({ word }) => word),
    ['rain', 'snow'],
  );
  read satisfies { warnings: ReadWarning[] };
  read.columns satisfies { names: string[]; chosen: number | '*' } | undefined;
  read.sheets satisfies { names: string[]; chosen: string } | undefined;
}
export const otherReadOptions: ReadOptions = { column: 'Word', sheet: 'Week 1', spaces: 'split' };
export const warning: ReadWarning = {
  code: 'own',
  message: 'A word was left out.',
  line: 1,
  word: 'a',
  dropped: 'a',
};
const empty = await readWordList('');
assert.ok(!empty.ok && empty.error.code && empty.error.message);
assert.deepEqual([mayBeRude('rain'), mayBeRude('crap', 'en')], [false, true]);

for (const sent of [
  activity,
  ...games.map((game) => ({ game, list })),
  ...otherOptions.map((options) => ({ ...activity, options })),
]) {
  const decoded: DecodedActivity = await decodeActivity(await encodeActivity(sent));
  assert.ok(decoded.ok);
  assert.deepEqual([decoded.activity.game, decoded.activity.list], [sent.game, list]);
}
const broken = await decodeActivity('?');
assert.ok(!broken.ok && broken.error.code && broken.error.message);
