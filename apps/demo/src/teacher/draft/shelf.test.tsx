import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { languageOf, listOf, rowOf, titleOf } from './draft';
import deleted from './fixtures/deleted-list-v1.json';
import list from './fixtures/list-v1.json';
import settings from './fixtures/settings-v1.json';
import { toSavedList } from './saved-list';
import {
  BIN_DAYS,
  binnedLists,
  bringBack,
  deleteList,
  keepEarlierVersion,
  loadList,
  loadSetting,
  saveList,
  saveSetting,
  shelvedLists,
} from './shelf';

beforeEach(() => {
  localStorage.clear();
  localStorage.setItem('learn-em:list:m1abc', JSON.stringify(list));
  localStorage.setItem('learn-em:list-maker', JSON.stringify(settings));
});

describe('saved lists', () => {
  it('opens version 1, and writes it back the same', () => {
    const draft = loadList(loadSetting('openList'))!;
    expect(loadSetting('playerUrl')).toBe('https://example.org/embed/play.html');
    expect(listOf(draft.rows, titleOf(draft), languageOf(draft))).toEqual({
      title: 'Week 3',
      language: 'en-GB',
      words: [
        { word: 'rain', clue: 'falls from clouds' },
        { word: 'train', sentence: 'The train is late.' },
        { word: 'café', level: 'hard', emoji: '☕' },
      ],
    });
    expect(toSavedList(draft, list.savedAt)).toEqual(list);
  });

  it.each(['{"version":1,"wor', 'null', '{"version":2,"words":[]}'])(
    'neither lists nor overwrites %s',
    (text) => {
      localStorage.setItem('learn-em:list:other', text);
      expect(shelvedLists().map(({ name }) => name)).toEqual(['Week 3']);
      expect(saveList({ ...loadList('m1abc')!, id: 'other' })).toBe(false);
      expect(localStorage.getItem('learn-em:list:other')).toBe(text);
    },
  );

  it('keeps what it can of a list with wrong types in it', () => {
    const words = [null, { word: 'cat', clue: 7, level: 'x' }];
    localStorage.setItem(
      'learn-em:list:odd',
      JSON.stringify({ version: 1, words, game: 'x', options: { theme: 3 }, warnings: 1 }),
    );
    expect(loadList('odd')).toMatchObject({
      rows: [{ word: 'cat', clue: '' }],
      game: 'flower',
      options: {},
      warnings: [],
    });
  });

  it.each([{ words: [{ word: 'cat', clue: 7 }] }, { game: 'chess' }, { later: 'field' }])(
    'opens a copy of a list with %j, and leaves the stored text alone',
    (odd) => {
      const text = JSON.stringify({ ...list, ...odd });
      localStorage.setItem('learn-em:list:odd', text);
      expect(saveList(loadList('odd')!)).toBe(true);
      expect(saveList({ ...loadList('odd')!, id: 'odd' })).toBe(false);
      expect(localStorage.getItem('learn-em:list:odd')).toBe(text);
    },
  );

  it.each(['{"version":1,"open', '{"version":1,"openList":7}', '{"version":2}'])(
    'leaves the settings %s alone',
    (text) => {
      localStorage.setItem('learn-em:list-maker', text);
      saveSetting('openList', 'm1abc');
      expect([loadSetting('openList'), localStorage.getItem('learn-em:list-maker')]).toEqual(['', text]);
    },
  );
});

describe('the bin', () => {
  const DAY = 86_400_000;
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
  afterEach(() => void vi.useRealTimers());

  it('gives a deleted list back whole until the days that the teacher is told have passed', () => {
    const binId = deleteList('m1abc')!;
    expect(shelvedLists()).toEqual([]);
    vi.advanceTimersByTime(BIN_DAYS * DAY - 1);
    expect(bringBack(binId)).toBe(true);
    expect(shelvedLists().map(({ draft, savedAt }) => toSavedList(draft, savedAt))).toEqual([list]);
    expect(binnedLists()).toEqual([]);
  });

  it('keeps nothing of it after that', () => {
    deleteList('m1abc');
    vi.advanceTimersByTime(BIN_DAYS * DAY);
    expect(binnedLists()).toEqual([]);
    expect(JSON.stringify({ ...localStorage })).not.toContain('rain');
  });

  it('opens version 1', () => {
    vi.setSystemTime(deleted.savedAt + DAY);
    localStorage.setItem('learn-em:deleted-list:m2', JSON.stringify(deleted));
    expect(binnedLists()).toMatchObject([
      { name: 'Week 4', why: 'deleted', draft: { rows: [{ word: 'boat' }] } },
    ]);
  });

  it('lets the oldest earlier versions go past 20,000 words, but no deleted list', () => {
    const draft = loadList('m1abc')!;
    deleteList('m1abc');
    for (const title of ['first', 'second', 'third']) {
      vi.advanceTimersByTime(1000);
      keepEarlierVersion({
        ...draft,
        title,
        rows: Array.from({ length: 7000 }, (_, id) => rowOf({ word: 'a' }, id)),
      });
    }
    expect(binnedLists().map(({ name }) => name)).toEqual(['third', 'second', 'Week 3']);
  });
});
