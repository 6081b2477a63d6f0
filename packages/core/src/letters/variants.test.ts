import { describe, expect, test } from 'vitest';
import { createFrog, createSnake, Flower, blankWord, checkSpelling } from '../index';
import { wordKey } from '../progress/stored-line';
import { spellingKeys } from './spelling-keys';

const [ARABIC_KAF, PERSIAN_KAF, ARABIC_YEH, PERSIAN_YEH, DOTLESS_YEH] = '\u0643\u06a9\u064a\u06cc\u0649';

/** Two ways of writing one word. Either may be the teacher's. */
const ALIKE = [
  ['ro', 'şcoală', 'școală'],
  ['ro', 'Ţară', 'Țară'],
  ['fa', `${ARABIC_KAF}تاب`, `${PERSIAN_KAF}تاب`],
  ['fa', `س${ARABIC_YEH}ب`, `س${PERSIAN_YEH}ب`],
  ['fa', `ماه${DOTLESS_YEH}`, `ماه${PERSIAN_YEH}`],
  ['fr', 'soeur', 'sœur'],
  ['fr', 'OEIL', 'ŒIL'],
  ['fr', 'ex aequo', 'ex æquo'],
  ['nl', 'ijs', 'ĳs'],
  ['en', 'office', 'oﬃce'],
  ['ru', 'рука\u0301', 'рука'],
  ['ru', 'ё\u0301лка', 'ёлка'],
  ['uk', 'Украї\u0301на', 'Україна'],
  ['he', 'סֵפֶר', 'ספר'],
  ['he', 'ג׳ירפה', "ג'ירפה"],
  ['ar', 'أَسَدٌ', 'أسد'],
  ['ar', 'بـاب', 'باب'],
  ['en', 'hot dog', 'hot \u00a0 dog'],
  ['en', 'well—known', 'well-known'],
  ['en', 'well−known', 'well―known'],
].flatMap(([language, one, other]) => [
  [one, other, language],
  [other, one, language],
]);

describe.each(ALIKE)('%s written as %s', (word, attempt, language) => {
  test('is marked right', () => {
    const { correct, marks } = checkSpelling(word, attempt, { language });
    expect([correct, marks.map(({ typed }) => typed).join('')]).toEqual([true, attempt]);
  });

  test('wins the flower with no petal', () => {
    const flower = new Flower({ word, language });
    for (const letter of attempt) flower.guess(letter);
    expect([flower.status, flower.petals, flower.maskedWord]).toEqual(['won', 0, flower.word]);
  });
});

// A clue is blanked with no language, so the variants of one language alone are left out.
test.each(ALIKE.filter((row) => !/[æ\u0649]/.test(row.join())))('%s is blanked as %s', (word, written) => {
  expect(blankWord(`1 ${written}, 2`, word)).toBe('1 ___, 2');
});

test.each([
  ['ΓΑΤΑ', 'γάτα', 'el', true],
  ['γάτα', 'ΓΑΤΑ', 'el', false],
  ['ΓΑΤΑ', 'ΓΆΤΑ', 'el', false],
  ['τσάι', 'ΤΣΑΪ', 'el', false],
  ['μαϊμού', 'ΜΑΪΜΟΥ', 'el', false],
  ['Straße', 'STRASSE', 'de', false],
  ['STRASSE', 'Straße', 'de', true],
  ['Œuf', 'OEuf', 'fr', false],
  ['Œuf', 'Oeuf', 'fr', false],
  ['Oeuf', 'Œuf', 'fr', false],
])('capitals: %s written as %s is right', (word, attempt, language, ignoreCase) => {
  expect(checkSpelling(word, attempt, { language, ignoreCase }).correct).toBe(true);
});

test.each([
  ['árbol', 'arbol', 'es'],
  ['γάτα', 'γατα', 'el'],
  ['γάτα', 'ΓΑΤΆ', 'el'],
  ['Άννα', 'Αννα', 'el'],
  ['ΓΑΤΑ', 'γάτα', 'el'],
  ['μαϊμού', 'ΜΑΙΜΟΥ', 'el'],
  ['școală', 'scoală', 'ro'],
  ['moelle', 'mœlle', 'fr'],
  ['sœur', 'seur', 'fr'],
  ['Œuf', 'oeuf', 'fr'],
  ['træ', 'trae', 'da'],
  ['Straße', 'Strasse', 'de'],
  ['ёлка', 'елка', 'ru'],
  ['мой', 'мои', 'ru'],
  ['рука\u0301', 'ру\u0301ка', 'ru'],
  ['ќерка', 'керка', 'mk'],
  ['סֵפֶר', 'סַפָר', 'he'],
  ['أسد', 'اسد', 'ar'],
  [`عل${DOTLESS_YEH}`, `عل${ARABIC_YEH}`, 'ar'],
  [`سړ${PERSIAN_YEH}`, `سړ${ARABIC_YEH}`, 'ps'],
  ['hot dog', 'hotdog', 'en'],
  ['well-known', 'well known', 'en'],
])('%s written as %s is still wrong', (word, attempt, language) => {
  expect(checkSpelling(word, attempt, { language }).correct).toBe(false);
});

test('a slip beside a variant is the only thing marked', () => {
  const slips = (word: string, attempt: string) =>
    checkSpelling(word, attempt, { language: 'fr' }).marks.filter(({ kind }) => kind !== 'right');
  expect(slips('sœur', 'soeurr')).toEqual([{ kind: 'extra', expected: '', typed: 'r' }]);
  expect(slips('סֵפֶר', 'ספ')).toEqual([{ kind: 'missing', expected: 'ר', typed: '' }]);
});

test('the on-screen keys show no ligature, reading mark or dash of the word', () => {
  expect(spellingKeys('sœur', 'fr')).toEqual(spellingKeys('chat', 'fr'));
  expect(spellingKeys('סֵפֶר', 'he')).toEqual(spellingKeys('בית', 'he'));
  expect(spellingKeys('рука\u0301', 'ru')).toEqual(spellingKeys('кот', 'ru'));
  expect(spellingKeys('well—known', 'en')).toEqual(spellingKeys('cat', 'en'));
});

test('guessing a variant of a wrong letter costs one petal', () => {
  const flower = new Flower({ word: 'باب', language: 'fa' });
  expect([PERSIAN_KAF, ARABIC_KAF].map((letter) => flower.guess(letter).outcome)).toEqual([
    'wrong',
    'repeated',
  ]);
});

test('œ opens o and e only where they stand together', () => {
  expect(new Flower({ word: 'rose', language: 'fr' }).guess('œ').outcome).toBe('invalid');
});

test.each([
  ['œ', 'fr', 'œoe'],
  [PERSIAN_KAF, 'fa', PERSIAN_KAF + ARABIC_KAF],
  [PERSIAN_YEH, 'fa', PERSIAN_YEH + ARABIC_YEH + DOTLESS_YEH],
])('Snake and Frog never offer a variant as a wrong letter in %s', (word, language, variants) => {
  const offers = Array.from({ length: 100 }, (_, seed) => ({ words: [word], language, seed }))
    .flatMap((options) => [createSnake(options).treasures, createFrog(options).pads!])
    .map((offered) => offered.map(({ letter }) => letter!).filter((letter) => variants.includes(letter)));
  expect(new Set(offers.map(String))).toEqual(new Set([variants[0]]));
});

describe('what 357b855 stored', () => {
  test.each(['sœur', 'școală', 'well—known', 'рука\u0301', 'סֵפֶר', `${PERSIAN_KAF}تاب`])(
    '%s keeps its progress key',
    (word) => {
      expect(wordKey('und', word)).toBe(`und|${word}`);
    },
  );

  test('a round replays with its œ and its decoys', () => {
    const flower = new Flower({ word: 'cœur', language: 'fr' });
    for (const letter of 'æœßc') flower.guess(letter);
    expect([flower.maskedWord, flower.petals, flower.guessedLetters]).toEqual(['cœ__', 2, [...'æœßc']]);
  });
});
