import { expect, test } from 'vitest';
import { animals, englandYear2 } from '@learn-em/core/packs';
import { chunkStarts } from './chunks';

function chunksOf(word: string, language = 'en-GB'): string[] {
  const starts = chunkStarts(word, language);
  return [0, ...starts].map((start, index) => word.slice(start, starts[index]));
}

// Model-labelled.
test.each(
  `rab|bit bas|ket ti|ger rob|in li|on ta|ble lit|tle cas|tle pock|et chil|dren mon|key lob|ster pen|guin ex|cel|lent
  hop|ping fall|ing mak|ing want|ed box|es love|ly un|hap|pi|ness care|less|ly sun|flow|er Christ|mas
  cat cake night cats jumped tried rhythm couldn't`.split(/\s+/),
)('%s', (chunked) => {
  expect(chunksOf(chunked.replaceAll('|', '')).join('|')).toBe(chunked);
});

test('each word of a phrase is cut by itself', () => {
  expect(chunksOf('Happy birthday')).toEqual(['Hap', 'py birth', 'day']);
});

test('an unknown word, and another language, stay whole', () => {
  expect(chunkStarts('zorbelick', 'en')).toEqual([]);
  expect(chunkStarts('animal', 'es')).toEqual([]);
});

test('every chunk has a vowel', () => {
  const chunks = [...animals.words, ...englandYear2.words].flatMap(({ word }) =>
    chunkStarts(word, 'en').length > 0 ? chunksOf(word) : [],
  );
  expect(chunks.length).toBeGreaterThan(200);
  expect(chunks.filter((chunk) => !/[aeiouy]/i.test(chunk))).toEqual([]);
});
