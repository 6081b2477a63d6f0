import { expect, test } from 'vitest';
import { changePupil, enrol, erasePupil, inTurn, remember } from '../edits';
import { newClass, type SchoolClass } from '../school-class';
import { answersFor, codesOf, matchNames, settledAnswers, type Entry } from './match';
import { reportHandIns } from './report-hand-ins';

const classOf = (...names: string[]): SchoolClass =>
  enrol(names.map((name) => ({ id: name, name })))(newClass('c', 'Oak', 0));

let clock = 0;
function from(name: string, learnerId: string, listId = 'week1'): Entry {
  const at = ++clock + Number(listId[4]) * 7 * 24 * 60 * 60 * 1000;
  return {
    code: `code${at}`,
    handIn: { name, learnerId, listId, title: '', language: 'en', at, days: [], results: [] },
  };
}

function outcome(one: SchoolClass, entries: Entry[]): string[] {
  const { settled, questions } = matchNames(one, entries);
  return [
    ...settled.map(({ sender, pupil }) => `${sender.learnerId} is ${pupil.name}`),
    ...questions.map(
      ({ sender, why, candidates }) =>
        `${sender.learnerId} ${why}: ${candidates.map(({ name }) => name).join()}`,
    ),
  ].sort();
}

function answer(one: SchoolClass, entries: Entry[], learnerId: string, pupilId: string): SchoolClass {
  const matches = matchNames(one, entries);
  const { sender } = [...matches.questions, ...matches.settled].find(
    (own) => own.sender.learnerId === learnerId,
  )!;
  return remember(answersFor(matches, sender, pupilId))(one);
}

const OAK = classOf('Ava Jones', 'Sam Bell', 'Sam Khan', 'Zoë O’Neil', 'Mary-Jane P', 'Benjamin Li');

test.each([
  ['  ava   JONES', 'a is Ava Jones'],
  ['AvaJones', 'a is Ava Jones'],
  ["zoe\u0308 o'neil", 'a is Zoë O’Neil'],
  ['Ava', 'a likely: Ava Jones'],
  ['Jones, Ava', 'a likely: Ava Jones'],
  ['Zoe ONeil', 'a likely: Zoë O’Neil'],
  ['sam k.', 'a likely: Sam Khan'],
  ['maryjane', 'a likely: Mary-Jane P'],
  ['Mary Jane Patel', 'a likely: Mary-Jane P'],
  ['Sam', 'a shared: Sam Bell,Sam Khan'],
  ['Ava Smith', 'a unknown: Ava Jones'],
  ['Aav Jones', 'a unknown: Ava Jones'],
  ['Ben', 'a unknown: Benjamin Li'],
  ['🦊', 'a unknown: '],
])('%s: %s', (name, expected) => {
  expect(outcome(OAK, [from(name, 'a')])).toEqual([expected]);
});

test('a first name is asked about once, though a guest has a new id each week', () => {
  const entries = [from('Ava', 'a')];
  const told = answer(OAK, entries, 'a', 'Ava Jones');
  expect(outcome(told, [...entries, from('AVA', 'b', 'week2')])).toEqual([
    'a is Ava Jones',
    'b is Ava Jones',
  ]);
});

test('a name that two pupils share is remembered only for the id that was asked about', () => {
  const entries = [from('Sam', 'a'), from('Sam', 'a', 'week2'), from('Sam', 'b', 'week3')];
  expect(outcome(answer(OAK, entries, 'a', 'Sam Khan'), entries)).toEqual([
    'a is Sam Khan',
    'b shared: Sam Bell,Sam Khan',
  ]);
  expect(outcome(classOf('Sam', 'Sam (2)'), [from('Sam', 'a')])).toEqual(['a shared: Sam,Sam (2)']);
  expect(matchNames(OAK, [from('Sam', ''), from('Sam', '')]).questions).toHaveLength(2);
});

test('a second id on one list is asked about, in whatever order the codes came', () => {
  const entries = [from('Ava Jones', 'a'), from('Ava Jones', 'b')];
  for (const order of [entries, [...entries].reverse()])
    expect(outcome(OAK, order)).toEqual(['a is Ava Jones', 'b twice: Ava Jones']);
  expect(outcome(answer(OAK, entries, 'b', 'Ava Jones'), entries)).toEqual([
    'a is Ava Jones',
    'b is Ava Jones',
  ]);
  expect(outcome(OAK, [from('Ava', 'a'), from('Ava', 'b')])).toEqual([
    'a likely: Ava Jones',
    'b twice: Ava Jones',
  ]);
});

test('two ids on two groups’ lists of one week are asked about', () => {
  const sams = classOf('Sam Bell', 'Samuel Khan', 'Wei');
  const entries = [from('Sam', 'a', 'week1-core'), from('Sam', 'b', 'week1-stretch')];
  expect(outcome(sams, entries)).toEqual([
    'a shared: Sam Bell,Samuel Khan',
    'b shared: Sam Bell,Samuel Khan',
  ]);
  expect(outcome(answer(sams, entries, 'a', 'Sam Bell'), entries)).toEqual([
    'a is Sam Bell',
    'b twice: Sam Bell,Samuel Khan',
  ]);
  const weis = [from('Wei', 'a', 'week1-core'), from('Wei', 'b', 'week1-stretch')];
  expect(outcome(sams, weis)).toEqual(['a is Wei', 'b twice: Wei']);
  expect(outcome(sams, [weis[0]!, from('Wei', 'a', 'week1-stretch')])).toEqual(['a is Wei']);
});

test('children who share a guest’s id stay apart', () => {
  const entries = [from('Ava Jones', 'g'), from('Sam Bell', 'g')];
  expect(outcome(OAK, entries)).toEqual(['g is Ava Jones', 'g is Sam Bell']);
  const ids = reportHandIns(classOf(), entries, matchNames(classOf(), entries)).map(
    ({ learnerId }) => learnerId,
  );
  expect(new Set(ids).size).toBe(2);
});

test('with no register, a name is one child from week to week, and two on one list', () => {
  const entries = [from('Sam', 'a'), from('sam', 'b', 'week2'), from('Sam', 'c')];
  const [a, c, b] = reportHandIns(classOf(), entries, matchNames(classOf(), entries));
  expect([b?.learnerId, b?.name]).toEqual([a?.learnerId, 'Sam']);
  expect(c?.learnerId).not.toBe(a?.learnerId);
});

test('an answer can be put right, and a renamed pupil keeps her work', () => {
  const entries = [from('Sam', 'a'), from('Ava Jones', 'b')];
  const mended = answer(answer(OAK, entries, 'a', 'Sam Bell'), entries, 'a', 'Sam Khan');
  const rename = inTurn(
    remember(settledAnswers(matchNames(mended, entries))),
    changePupil({ id: 'Ava Jones', name: 'Eve Hall' }),
  );
  expect(outcome(rename(mended), entries)).toEqual(['a is Sam Khan', 'b is Eve Hall']);
});

test('erasing a pupil takes her remembered names, and what waits that could only be hers', () => {
  const entries = [from('Avi', 'a'), from('Ava J', 'b', 'week2'), from('Sam', 'c')];
  const told = { ...answer(OAK, entries, 'a', 'Ava Jones'), codes: entries.map(({ code }) => code) };
  const erased = erasePupil('Ava Jones', codesOf(matchNames(told, entries), 'Ava Jones'))(told);
  expect(erased.codes).toEqual([entries[2]?.code]);
  expect(JSON.stringify(erased)).not.toMatch(/av[ai]/i);
});

test('a name matches as it does in the report, and an answer that was stored with its ß still holds', () => {
  const one = classOf('İpek Strauß', 'Bo Li');
  expect(outcome(one, [from('IPEK STRAUSS', 'a')])).toEqual(['a is İpek Strauß']);
  const answers = [{ name: 'groß', learnerId: 'b', pupilId: 'Bo Li' }];
  expect(outcome({ ...one, answers }, [from('Groß', 'b')])).toEqual(['b is Bo Li']);
});
