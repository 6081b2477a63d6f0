import { expect, test } from 'vitest';
import { dictionary } from '@learn-em/core/packs';
import { loadLevel } from './folder';

test("the script's own easy words are the dictionary's, sentences and pictures included", async () => {
  const byWord = (a: { word: string }, b: { word: string }) => a.word.localeCompare(b.word);
  const easy = dictionary.words.filter(({ level }) => level === 'easy');
  expect([...(await loadLevel('easy'))].sort(byWord)).toEqual(easy.sort(byWord));
});
