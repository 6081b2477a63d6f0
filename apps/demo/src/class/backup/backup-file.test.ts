import { readHandIns } from '@learn-em/core/classroom';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { erasePupil, merge, shareOf } from '../edits';
import { matchNames } from '../names/match';
import { reportHandIns } from '../names/report-hand-ins';
import { newClass, type SchoolClass } from '../school-class';
import { addClasses } from '../store/changes';
import { readBackup, writeBackup } from './backup-file';

/** Its classes are also the stored records of version 1. */
const FROZEN = readFileSync(new URL('fixtures/classes-v1.json', import.meta.url), 'utf8');

function classesIn(text: string, encoding?: BufferEncoding): SchoolClass[] {
  const read = readBackup(Buffer.from(text, encoding));
  if (!read.ok) throw new Error(read.message);
  return read.classes;
}

const [oak] = classesIn(FROZEN) as [SchoolClass];

test('the frozen backup opens whole, with its names, hand-ins and marks', async () => {
  expect(JSON.parse(writeBackup([oak]))).toEqual(JSON.parse(FROZEN));
  const entries = (await readHandIns(oak.codes.join('\n'))).handIns.map((handIn, at) => ({
    code: `${at}`,
    handIn,
  }));
  const counted = reportHandIns(oak, entries, matchNames(oak, entries));
  expect(
    counted.map(({ name, results }) => [name, ...results.map(({ correct, typed }) => correct || typed)]),
  ).toEqual([
    ['Sam Khan', 'hoping'],
    ['Zoë Hall', true, 'skiping'],
  ]);
});

test('a paper that counts in place of a device’s test still does after a restore', () => {
  const text = readFileSync(new URL('fixtures/classes-v1-paper-replaces.json', import.meta.url), 'utf8');
  const [restored] = classesIn(text) as [SchoolClass];
  expect(merge(restored)(newClass('c', 'Oak', 0)).papers).toMatchObject([{ replacesDevice: true }]);
});

test('it opens after Notepad has saved it again, unless that spoiled its accents', () => {
  expect(classesIn(`\ufeff${FROZEN}`)).toEqual([oak]);
  expect(classesIn(`\ufeff${FROZEN}`, 'utf16le')).toEqual([oak]);
  expect(() => classesIn(FROZEN, 'latin1')).toThrow('UTF-8');
});

test.each([
  [FROZEN.slice(0, 300), 'cut short'],
  [FROZEN.replace('"version": 1', '"version": 2'), 'newer version'],
  ['null', 'not a backup'],
  ['Ava,v1-handin', 'not a backup'],
])('a bad file is refused with its cause (%#)', (text, cause) => {
  expect(() => classesIn(text)).toThrow(cause);
});

test('a damaged class is counted, and the others are read', () => {
  const text = writeBackup([{ ...oak, pupils: 7 } as never, oak]);
  expect(readBackup(Buffer.from(text))).toEqual({ ok: true, classes: [oak], unreadable: 1 });
});

test('restoring adds what is missing, keeps what is newer, and twice changes nothing', () => {
  const since = { ...erasePupil('zoe', [])(oak), name: 'Elm', codes: ['later'] };
  const [once] = addClasses([oak])([since]) as [SchoolClass];
  expect(once).toMatchObject({ name: 'Elm', codes: ['later', ...oak.codes] });
  expect(once.papers[0]?.scripts).toHaveLength(2);
  expect(addClasses([oak])([once])[0]).toBe(once);
});

test('a child who arrives from another class is not merged with her namesake', () => {
  const elm = { ...newClass('elm', 'Elm', 0), pupils: [{ id: 'other', name: 'Sam Khan' }] };
  const { pupils, answers } = merge(shareOf(oak, 'sam', oak.codes))(elm);
  expect(pupils.map(({ name }) => name)).toEqual(['Sam Khan', 'Sam Khan (2)']);
  expect(answers).toEqual(oak.answers);
});
