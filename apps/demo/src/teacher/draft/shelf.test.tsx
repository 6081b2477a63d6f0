import { beforeEach, describe, expect, it } from 'vitest';
import { languageOf, listOf, titleOf } from './draft';
import list from './fixtures/list-v1.json';
import settings from './fixtures/settings-v1.json';
import { toSavedList } from './saved-list';
import { loadList, loadSetting, saveList, shelvedLists } from './shelf';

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
});
