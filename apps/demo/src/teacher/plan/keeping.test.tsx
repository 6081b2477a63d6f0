import { act, renderHook } from '@testing-library/react';
import { schemeCatalog } from '@learn-em/core/scheme';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Desk } from '../draft/desk';
import { withCell } from '../draft/edits';
import { deleteList, loadList, loadSetting, saveList, saveSetting, shelvedLists } from '../draft/shelf';
import file from '../lists/fixtures/lists-file-v1-plan.json';
import { restoreLists, toListsFile } from '../lists/lists-file';
import { draftOfWeek } from '../weeks/week-draft';
import { datedWeeks } from './calendar';
import { withMove, withoutHoliday, withoutWeek } from './edits';
import frozen from './fixtures/plan-v1.json';
import { linksAsCsv, linksOf } from './links';
import { beginAnotherPlan, loadPlans, NOT_SAVED, savePlans } from './store';
import { driftOf, listToChange } from './tied-lists';
import { usePlanner } from './usePlanner';
import { draftOfPlanned, nextFill, weekOf } from './week';

const KEY = 'learn-em:plan:1';
const restore = (content: object = file) => restoreLists(new Desk(), JSON.stringify(content)).message;
const week = (index: number) => datedWeeks(loadPlans()!.plan)[index]!;
const linksOfWeek = (index: number) =>
  linksOf({ ...draftOfPlanned(week(index)), testFrom: week(index).testFrom });
const openTab = () => renderHook(usePlanner).result;

beforeEach(() => localStorage.clear());
afterEach(() => void vi.unstubAllGlobals());

it('opens version 1 whole, and writes it back the same', async () => {
  localStorage.setItem(KEY, JSON.stringify(frozen));
  expect((await linksOfWeek(0)).given).toMatchObject([
    { group: 'Owls', lesson: { list: { words: [{ word: 'hopping' }] }, testFrom: '2026-12-17' } },
    {
      group: 'Foxes',
      lesson: { list: { words: [{ word: 'beginning' }] }, testWords: [{ word: 'sitting' }] },
    },
  ]);
  savePlans(loadPlans()!);
  expect(JSON.parse(localStorage.getItem(KEY)!)).toEqual(frozen);
});

it.each([
  JSON.stringify(frozen).slice(0, -9),
  'null',
  JSON.stringify({ ...frozen, version: 2 }),
  JSON.stringify({ ...frozen, plan: { ...frozen.plan, later: true } }),
  JSON.stringify(frozen).replace('2026-12-21', '2026-12-32'),
])('never overwrites a plan that it cannot read, and can begin another (%#)', (text) => {
  localStorage.setItem(KEY, text);
  expect(loadPlans()).toBeUndefined();
  expect(restore()).toContain('The plan was not restored');
  expect(beginAnotherPlan()).toBe(true);
  expect(restore()).toContain('Restored your plan.');
  expect(localStorage.getItem(KEY)).toBe(text);
});

it('keeps the changes of two tabs, and will not undo over the other one', () => {
  restore();
  const [one, two] = [openTab(), openTab()];
  act(() => void one.current.change((plan) => withMove(plan, 'w1', 1), 'Moved.'));
  expect(one.current.news?.text).toMatch(/2 weeks have a new test day/);
  act(() => void two.current.change((plan) => withoutHoliday(plan, '2026-12-21'), ''));
  act(() => one.current.undo?.());
  expect(one.current.news?.text).toMatch(/another tab/);
  expect(week(1)).toMatchObject({ id: 'w1', monday: '2026-12-21' });
});

it('undoes one removal after another, and says when the store is full', () => {
  restore();
  const [before, tab] = [localStorage.getItem(KEY), openTab()];
  for (const id of ['w1', 'w2'])
    act(() => void tab.current.change((plan) => withoutWeek(plan, id, '2026-01-01'), ''));
  for (let count = 0; count < 2; count++) act(() => tab.current.undo?.());
  expect(localStorage.getItem(KEY)).toBe(before);
  const storage = localStorage;
  vi.stubGlobal('localStorage', {
    length: 0,
    getItem: (key: string) => storage.getItem(key),
    setItem() {
      throw new DOMException('', 'QuotaExceededError');
    },
  });
  act(() => void tab.current.change((plan) => withMove(plan, 'w1', 1), 'Moved.'));
  expect([tab.current.news?.text, localStorage.getItem(KEY)]).toEqual([NOT_SAVED, before]);
});

it('gives a saved list the same link as its week, also after a move', async () => {
  restore();
  const tab = openTab();
  act(() => void tab.current.change((plan) => withMove(plan, 'w2', -1), ''));
  expect(await linksOf(loadList(week(0).listId!)!)).toEqual(await linksOfWeek(0));
  expect(await linksOf(loadList(listToChange(week(1))!)!)).toEqual(await linksOfWeek(1));
});

it('keeps a week as planned when its list is changed or deleted', async () => {
  restore();
  const [before, id] = [await linksOfWeek(1), week(1).listId!];
  expect(driftOf(week(1))).toBeUndefined();
  saveList(withCell(loadList(id)!, 0, 'word', 'snow'));
  expect(driftOf(week(1))?.kind).toBe('changed');
  deleteList(id);
  expect(driftOf(week(1))?.kind).toBe('deleted');
  expect(await linksOfWeek(1)).toEqual(before);
});

it('restores the plan, its lists and her form on a new computer, and nothing twice', () => {
  expect(restore()).toBe('Restored 1 list. Restored your plan. Restored your form link, at docs.google.com.');
  expect(JSON.parse(toListsFile(shelvedLists()))).toEqual(file);
  const stored = { ...localStorage };
  expect(restore()).toBe('Restored 0 lists. 1 list was already here. The plan was already here.');
  expect({ ...localStorage }).toEqual(stored);
});

it('never replaces her own plan or form', () => {
  localStorage.setItem(KEY, JSON.stringify({ ...frozen, plan: { ...frozen.plan, testDay: 'any' } }));
  saveSetting('formUrl', 'https://forms.office.com/x?r1=CODE');
  expect(restore()).toMatch(/Your plan has not changed.* Your own form link was kept\.$/);
  restore();
  expect(loadPlans()).toMatchObject({ plan: { testDay: 'any' }, spares: [{ testDay: 'thursday' }] });
  expect(loadSetting('formUrl')).toContain('office');
});

it('restores the lists of a file whose plan and form are unusable', () => {
  const message = restore({ ...file, plans: { version: 2 }, formUrl: 'https://example.org/?a=CODE' });
  expect(message).toMatch(
    /^Restored 1 list\. The plan in this file could not be read.* not one that can be used/,
  );
  expect([localStorage.getItem(KEY), loadSetting('formUrl')]).toEqual([null, '']);
});

it('keeps a title as text in the CSV', async () => {
  restore();
  const csv = linksAsCsv([{ ...week(1), ...(await linksOfWeek(1)), title: '=Rain' }]);
  expect(csv).toMatch(/\r\n2027-01-04,2027-01-07,'=Rain,,rain,http.*#v1-lesson-/);
});

it('carries on from the furthest week, and then into the next year', async () => {
  const [year, next] = [schemeCatalog[0]!, schemeCatalog[1]!];
  async function after(...places: number[]) {
    const drafts = await Promise.all(places.map((place) => draftOfWeek(year.weeks[place]!.id, 'stretch')));
    return nextFill({ ...loadPlans()!.plan, weeks: drafts.map(weekOf) });
  }
  expect(await after(5, 4)).toEqual({ yearId: year.id, first: 6, tier: 'stretch' });
  expect(await after(year.weeks.length - 1)).toMatchObject({ yearId: next.id, first: 0 });
});
