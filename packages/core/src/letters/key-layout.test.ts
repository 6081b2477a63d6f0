import { expect, test } from 'vitest';
import { keyLayout } from './key-layout';
import { pickerKeys } from './picker-keys';
import { spellingKeys } from './spelling-keys';

const WORDS = {
  en: ['cat', "don't", 'café', 'ice cream'],
  es: ['año', 'pingüino'],
  fr: ['chat', 'cœur'],
  de: ['Straße', 'Café'],
  pl: ['żaba', 'video'],
  cs: ['chata', 'über'],
  cy: ['llaw', 'tŷ', 'zip'],
  uk: ['їжак', "м'яч"],
  el: ['γάτα'],
  he: ['שלום'],
  ar: ['أسد'],
};

test.each(Object.entries(WORDS))('in %s, no word and no game moves a letter', (language, words) => {
  const alphabet = pickerKeys(words[0]!, language, 0);
  for (const isKeyboard of [false, true]) {
    const places = words
      .flatMap((word) => [pickerKeys(word, language, 6), spellingKeys(word, language)])
      .map((keys) => {
        const { rows, columns } = keyLayout(keys, language, isKeyboard);
        const placed = rows.flatMap(({ keys: row, indent = (columns[0] - row.length) / 2 }, line) =>
          row.map((key, index) => ({ key, line, place: indent + index })),
        );
        return { columns, letters: placed.filter(({ key }) => alphabet.includes(key)) };
      });
    for (const other of places) expect(other).toEqual(places[0]);
  }
});

test('the apostrophe and the hyphen add no line to the English alphabet', () => {
  const keys = spellingKeys('cat', 'en').filter((key) => key !== ' ');
  const { columns } = keyLayout(keys, 'en', false);
  expect(columns.map((width) => Math.ceil(keys.length / width))).toEqual([4, 3, 2]);
  expect(keyLayout(keys, 'en', true).rows).toHaveLength(3);
});

test('a few keys of a host’s own stay centred', () => {
  expect(keyLayout([...'aeiou'], 'en', false)).toEqual({
    columns: [7, 5, 5],
    rows: [{ keys: [...'aeiou'] }],
  });
});
