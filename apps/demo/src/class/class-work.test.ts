import type { HandIn } from '@learn-em/core';
import { summariseClass } from '@learn-em/core/classroom';
import { expect, test } from 'vitest';
import { changePupil, enrol } from './edits';
import { listName, toldApart, type ClassWork } from './names/list-groups';
import { matchNames } from './names/match';
import { reportHandIns } from './names/report-hand-ins';
import { alsoMoved, cluesTo, namesakeAdvice, waitingNote } from './names/sentences';
import { paperToMark } from './paper/marking';
import { finishedText, firstScripts, namesOf, ownersOf } from './paper/takers';
import { groupsOf, newClass, type Edit, type Paper } from './school-class';
import { leftOnDevice, seemsEnrolled } from './ways/on-device';
import { takeIn } from './ways/take-in';

const FRIDAY = Date.UTC(2027, 0, 15, 12);
const OAK = enrol(
  Object.entries({ Ava: 'Red', Ben: 'Red', Ruby: 'Blue', Theo: 'Blue' }).map(([name, group]) => ({
    id: name,
    name,
    group,
  })),
)(newClass('c', 'Oak', 0));

function from(name: string, listId: string, more: Partial<HandIn> = {}): HandIn {
  const miss = {
    word: 'hopping',
    typed: 'hoping',
    correct: false,
    language: 'en',
    source: 'recall',
    mistakes: 1,
    hints: 0,
  } as const;
  const results = [
    { ...miss, game: 'flower' },
    { ...miss, game: 'test' },
  ];
  return {
    name,
    learnerId: name,
    listId,
    title: 'Endings',
    language: 'en',
    at: FRIDAY,
    days: [],
    results,
    ...more,
  };
}

function workOf(...handIns: HandIn[]): ClassWork {
  const entries = handIns.map((handIn, at) => ({ code: `code${at}`, handIn }));
  return { shown: OAK, entries, matches: matchNames(OAK, entries) };
}

const WEEK = workOf(from('Ava', 'core'), from('Ruby', 'stretch'));

test('a paper test is for those who did its list, and their group', () => {
  expect(namesOf(ownersOf(WEEK, { listId: 'core' }))).toBe('Ava, Ben');
  expect(namesOf(ownersOf(workOf(), { listId: 'new', group: 'blue' }))).toBe('Ruby, Theo');
  expect(ownersOf(workOf(), { listId: 'new', group: 'Stretch' })).toEqual([]);
  expect(ownersOf(workOf(), { listId: 'new' })).toHaveLength(4);
});

test('a child of another group starts as absent, not as all right', () => {
  const scripts = firstScripts(WEEK, { listId: 'core' }, OAK.pupils);
  expect(scripts.filter(({ isAbsent }) => isAbsent).map(({ pupilId }) => pupilId)).toEqual(['Ruby', 'Theo']);
});

const paper = (at: number, ...ids: string[]): Paper => ({
  id: 'p',
  listId: 'stretch',
  title: '',
  language: 'en',
  words: ['hopping'],
  testWords: [],
  at,
  isFinished: true,
  scripts: ids.map((pupilId) => ({ pupilId, isAbsent: false, misses: [] })),
});

test('finishing a paper test says whose marks do not count', () => {
  expect(finishedText(WEEK, paper(FRIDAY + 1, 'Ruby', 'Theo'))).toMatch(
    /already: Ruby\. The other marks are in/,
  );
  expect(finishedText(WEEK, paper(FRIDAY + 1, 'Ruby'))).toMatch(/Ruby\. The report has not changed/);
  expect(finishedText(WEEK, paper(FRIDAY - 1, 'Ruby'))).toBe('The marks are in the report.');
});

test('a paper test counts in place of a device’s only when the teacher says so, and only for those who sat it', () => {
  const work = workOf(from('Ruby', 'stretch'), from('Theo', 'stretch'));
  const scores = (one: Paper) =>
    summariseClass(reportHandIns({ ...OAK, papers: [one] }, work.entries, work.matches))
      .pupils.map(({ name, score }) => `${name} ${score}`)
      .sort();
  const later = paper(FRIDAY + 1, 'Ruby');
  const replacing = { ...later, replacesDevice: true };
  expect(scores(later)).toEqual(['Ruby 0', 'Theo 0']);
  expect(scores(replacing)).toEqual(['Ruby 100', 'Theo 0']);
  expect(scores({ ...replacing, isFinished: false })).toEqual(['Ruby 0', 'Theo 0']);
  expect(finishedText(work, replacing)).toBe('The marks are in the report.');
});

test('pupils who join a marked paper do not count until it is finished again', () => {
  const held = paper(FRIDAY, 'Theo');
  const begun = { ...paper(FRIDAY + 1, 'Ruby', 'Theo'), id: 'new' };
  expect(paperToMark([], begun)).toBe(begun);
  expect(paperToMark([held], begun)).toBe(held);
  expect(paperToMark([held], { ...begun, replacesDevice: true })).toMatchObject({
    id: 'p',
    isFinished: false,
    replacesDevice: true,
    scripts: [{ pupilId: 'Theo' }, { pupilId: 'Ruby' }],
  });
});

test.each([
  [['Sam Hill', 'Sam Okoro'], '“Sam H” and “Sam O”'],
  [['Sam Hill', 'Sam Hart'], '“Sam Hill” and “Sam Hart”'],
  [['Sam', 'Sam (2)'], 'give each an initial'],
])('namesakes %j are told how to sign', (names, advice) => {
  const pupils = names.map((name) => ({ id: name, name }));
  const { questions } = matchNames({ pupils, answers: [] }, [{ code: 'a', handIn: from('Sam', 'core') }]);
  expect(namesakeAdvice(questions[0]!, pupils)).toContain(advice);
});

test('the report is told of hand-ins that wait for a name', () => {
  expect(waitingNote(WEEK.matches)).toBeUndefined();
  expect(waitingNote(workOf(from('Fox', 'core')).matches)).toMatch(
    /^1 hand-in is waiting for a name \(Endings\)/,
  );
});

test('erasing a child says what remains on this device, where she is no longer ticked', () => {
  const played = [from('Ava', 'core')];
  expect(leftOnDevice(WEEK, OAK.pupils.slice(0, 1), played)).toMatch(/“Ava” played .* remains/);
  expect(leftOnDevice(WEEK, OAK.pupils.slice(1), played)).toBe('');
  expect(seemsEnrolled(OAK, { name: 'ava' })).toBe(true);
  expect(seemsEnrolled({ ...OAK, pupils: OAK.pupils.slice(1) }, { name: 'Ava' })).toBe(false);
});

test('correcting a hand-in says which others move with it', () => {
  const work = workOf(from('Ava', 'core'), from('Ava', 'next', { title: 'Plurals' }));
  expect(alsoMoved(work, work.matches.settled[0]!.sender, 'code0')).toMatch(/1 other hand-in .*: Plurals/);
  expect(alsoMoved(WEEK, WEEK.matches.settled[0]!.sender, 'code0')).toBeUndefined();
});

test('a group keeps one spelling', () => {
  const added = enrol([{ id: 'z', name: 'Zed', group: 'red' }])(OAK);
  expect(groupsOf(changePupil({ id: 'Ava', name: 'Ava', group: 'BLUE' })(added).pupils)).toEqual([
    'Blue',
    'Red',
  ]);
});

test('a list is named with its group, and a misspelling is shown once', () => {
  expect(listName(WEEK, { listId: 'stretch', title: 'Endings' })).toBe('Endings · Blue');
  expect(cluesTo(WEEK, WEEK.matches.settled[0]!.sender)).toEqual({
    list: 'Endings · Red (hopping…)',
    at: FRIDAY,
    wrote: ['hoping'],
  });
  expect(toldApart([{ label: 'a' }, { label: 'b' }, { label: 'a' }]).map(({ label }) => label)).toEqual([
    'a, list 1',
    'b',
    'a, list 2',
  ]);
});

test('the same work at a later time is no new hand-in', async () => {
  let held = OAK;
  const save = async (edit: Edit): Promise<boolean> => !!(held = edit(held));
  const add = (handIn: HandIn) => takeIn({ handIns: [handIn], problems: [] }, save);
  expect(await add(from('Ava', 'core'))).toMatchObject({ added: 1, known: 0 });
  expect(await add(from('Ava', 'core', { at: FRIDAY + 600_000 }))).toMatchObject({ added: 0, known: 1 });
  expect(await add(from('Ava', 'core', { days: ['2027-01-15'] }))).toMatchObject({ added: 1 });
});
