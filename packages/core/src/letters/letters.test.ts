import { describe, expect, test } from 'vitest';
import { alphabetOf, languageFor } from './alphabets';
import { cellsOf } from './cells';
import { keyOf } from './fold';
import { directionOf, graphemes } from './graphemes';
import { keyboardRows } from './keyboards';
import { pickerKeys } from './picker-keys';

const SIZES = {
  en: 26,
  es: 27,
  fr: 26,
  de: 30,
  it: 26,
  pt: 26,
  nl: 26,
  sv: 29,
  fi: 29,
  da: 29,
  nb: 29,
  is: 32,
  pl: 32,
  cs: 42,
  tr: 29,
  cy: 29,
  el: 24,
  ru: 33,
  uk: 33,
  he: 22,
  ar: 31,
};

describe.each(Object.entries(SIZES))('%s', (language, size) => {
  const alphabet = alphabetOf(`${language.toUpperCase()}-XX`)!;

  test(`has ${size} letters, each opened by its own capital`, () => {
    expect(new Set(alphabet.letters).size).toBe(size);
    for (const letter of alphabet.letters) {
      const capital = letter === 'ß' ? 'ẞ' : letter.toLocaleUpperCase(language);
      expect(keyOf(capital, alphabet)).toBe(letter);
      expect(keyOf(letter.normalize('NFD'), alphabet)).toBe(letter);
    }
  });

  test('has each letter once on its keyboard', () => {
    expect(keyboardRows(alphabet.letters, language).flat().sort()).toEqual([...alphabet.letters].sort());
  });
});

test.each(['es', 'sv', 'da', 'pl', 'cs', 'tr', 'el', 'ru', 'uk', 'he'])(
  '%s is in dictionary order',
  (language) => {
    const { letters } = alphabetOf(language)!;
    expect([...letters].sort(new Intl.Collator(language).compare)).toEqual(letters);
  },
);

test.each([
  ['Llanelli', 'cy', 'll a n e ll i'],
  ['chata', 'cs', 'ch a t a'],
  ['chat', 'en', 'c h a t'],
  ['cafe\u0301', 'fr', 'c a f e'],
  ['smørbrød', 'en', 's m o r b r o d'],
  ['İzmir', 'en', 'i z m i r'],
  ['всё\u0301', 'ru', 'в с ё'],
  ['שָׁלוֹם', 'he', 'ש ל ו מ'],
  ['أَسَد', 'ar', 'ا س د'],
  ['пʼять', 'uk', 'п - я т ь'],
  ['μήλο', 'en', 'μ η λ ο'],
  ['a 1🙂', 'en', 'a - - -'],
])('the keys of %s in %s', (word, language, keys) => {
  const cells = cellsOf(word, language);
  expect(cells.map(({ key }) => key ?? '-').join(' ')).toBe(keys);
  expect(cells.map(({ text }) => text).join('')).toBe(word.normalize('NFC'));
});

test('the script picks the language and direction', () => {
  expect(['cat', 'кот', 'їжак', 'מים', 'แมว'].map((word) => languageFor(word))).toEqual([
    'en',
    'ru',
    'uk',
    'he',
    'und',
  ]);
  expect(['cat', '1 מים', 'ماء'].map(directionOf)).toEqual(['ltr', 'rtl', 'rtl']);
});

test('marks stay with their letter where there is no Intl.Segmenter', () => {
  const { Segmenter } = Intl;
  Object.assign(Intl, { Segmenter: undefined });
  const parts = graphemes('किताब');
  Object.assign(Intl, { Segmenter });
  expect(parts).toEqual(['कि', 'ता', 'ब']);
});

test('a foreign letter does not stand alone on the picker', () => {
  expect(pickerKeys('cœur', 'fr', 6).slice(26)).toEqual(['ß', 'æ', 'œ']);
  expect(pickerKeys('quiz', 'pl', 6).slice(32)).toEqual(['q', 'v', 'x']);
});

test.each([
  ['किताब', /^[क-ह]\p{M}?$/u],
  ['แมว', /^[ก-ๅ]$/u],
  ['고양이', /^[가-힣]$/u],
])('the decoys for %s look like its own letters', (word, shape) => {
  const keys = pickerKeys(word, undefined, 6);
  expect(keys).toHaveLength(21);
  for (const key of keys) expect(key).toMatch(shape);
});
