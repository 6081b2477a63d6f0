import { beforeEach, expect, it } from 'vitest';
import { Desk } from '../draft/desk';
import { activityOf } from '../draft/draft';
import { withCell } from '../draft/edits';
import { shelvedLists } from '../draft/shelf';
import frozen from './fixtures/lists-file-v1.json';
import { isListsFile, restoreLists, toListsFile } from './lists-file';

const text = JSON.stringify(frozen);
const names = () => shelvedLists().map(({ name }) => name);

beforeEach(() => localStorage.clear());

it('opens version 1 whole, and writes it back the same', () => {
  expect(restoreLists(new Desk(), text)).toEqual({ ok: true, message: 'Restored 2 lists.' });
  expect(activityOf(shelvedLists()[0]!.draft)).toEqual({
    game: 'snake',
    options: { speed: 'slow' },
    list: {
      title: 'Week 2',
      language: 'en',
      rule: 'Double the last letter, then add -ing.',
      words: [{ word: 'hopping', clue: 'on one leg' }],
    },
  });
  expect(JSON.parse(toListsFile(shelvedLists()))).toEqual(frozen);
});

it('adds nothing twice, and never overwrites a list that has changed since', () => {
  const desk = new Desk();
  restoreLists(desk, text);
  desk.open(shelvedLists()[0]!.draft);
  desk.change((draft) => withCell(draft, 0, 'word', 'hoping'));
  expect(restoreLists(desk, text).message).toBe('Restored 1 list. 1 list was already here.');
  expect(
    shelvedLists()
      .map(({ draft }) => draft.rows[0]?.word)
      .sort(),
  ).toEqual(['café', 'hoping', 'hopping']);
});

it.each([
  [text.slice(0, -20), /damaged or was cut short/],
  [JSON.stringify({ ...frozen, version: 2 }), /newer version/],
])('says why a file cannot be restored', async (bad, cause) => {
  expect(await isListsFile(new Blob([bad]))).toBe(true);
  expect(restoreLists(new Desk(), bad)).toEqual({ ok: false, message: expect.stringMatching(cause) });
  expect(names()).toEqual([]);
});

it('restores the lists that it can read, and counts the rest', () => {
  const mixed = JSON.stringify({ ...frozen, lists: [null, frozen.lists[1], { version: 2 }] });
  expect(restoreLists(new Desk(), mixed).message).toMatch(/^Restored 1 list\. 2 lists could not be read/);
  expect(names()).toEqual(['Au café']);
});

it('knows its file whatever the order of the keys', async () => {
  const { format, ...rest } = frozen;
  expect(await isListsFile(new Blob([JSON.stringify({ ...rest, format })]))).toBe(true);
  expect(await isListsFile(new Blob([JSON.stringify(rest)]))).toBe(false);
});
