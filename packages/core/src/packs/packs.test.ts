import { expect, test } from 'vitest';
import * as packs from './index';

const { dictionary, loadPack, packCatalog } = packs;

test('the catalog names every exported pack, with its true size', async () => {
  const loaded = await Promise.all(packCatalog.map(({ id }) => loadPack(id)));
  expect(new Set(loaded)).toEqual(new Set(Object.values(packs).filter((value) => 'words' in value)));
  expect(loaded.map(({ words }) => words.length)).toEqual(packCatalog.map(({ size }) => size));
});

test('a word has the same sentence in every pack', async () => {
  const sentences = new Map(dictionary.words.map(({ word, sentence }) => [word, sentence]));
  for (const { id } of packCatalog) {
    for (const { word, sentence, clue } of (await loadPack(id)).words) {
      expect(sentence ?? clue, word).toBeTruthy();
      if (sentences.has(word)) expect(sentence).toBe(sentences.get(word));
    }
  }
});

test.each(['nope', 'constructor'])('%s is no pack', async (id) => {
  await expect(loadPack(id)).rejects.toMatchObject({
    code: 'unknown-pack',
    message: expect.stringContaining('animals'),
  });
});
