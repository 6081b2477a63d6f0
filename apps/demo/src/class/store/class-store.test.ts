import { expect, test } from 'vitest';
import { addCodes } from '../edits';
import { newClass } from '../school-class';
import { editLatest, markBackedUp, type Change } from './changes';
import { createClassStore } from './class-store';
import type { Stored } from './database';

function browser() {
  const disk = { stored: { classes: [], unreadable: [] } as Stored, failure: '' };
  const openTab = () =>
    createClassStore(
      async (changes) => {
        await Promise.resolve();
        if (disk.failure) throw new DOMException('', disk.failure);
        const classes = changes.reduce((now, change) => change(now), disk.stored.classes);
        return (disk.stored = { classes, unreadable: [] });
      },
      () => {},
    );
  return { disk, openTab };
}

const add = (code: string): Change => editLatest(newClass(code, 'My class', 0), addCodes([code]));

test('thirty tabs that each begin a class make one, with every hand-in', async () => {
  const { disk, openTab } = browser();
  await Promise.all(Array.from({ length: 30 }, (_, at) => openTab().change(add(`code${at}`))));
  expect(disk.stored.classes.map(({ codes }) => codes.length)).toEqual([30]);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
  ['VersionError', 'newer'],
])('after a %s the work stays on screen, and is stored once it can be', async (failure, fault) => {
  const { disk, openTab } = browser();
  const tab = openTab();
  disk.failure = failure;
  expect([await tab.change(add('a')), await tab.change(add('b'))]).toEqual([false, false]);
  expect(tab.read()).toMatchObject({ fault, isSaved: false, classes: [{ codes: ['a', 'b'] }] });
  disk.failure = '';
  await openTab().change(add('c'));
  await tab.sync();
  expect(tab.read()).toMatchObject({
    fault: undefined,
    isSaved: true,
    classes: [{ codes: ['c', 'a', 'b'] }],
  });
});

test('a backup is due only for what it does not hold', () => {
  const first = add('a')([]);
  const saved = markBackedUp(first)(first);
  const isDue = [first, saved, add('a')(saved), add('b')(saved), markBackedUp(first)(add('b')(first))];
  expect(isDue.map(([one]) => one?.needsBackup)).toEqual([true, false, false, true, true]);
});
