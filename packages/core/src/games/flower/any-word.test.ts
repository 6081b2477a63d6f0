import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFlower } from './create';
import { Flower } from './flower';
import { stepFlower } from './step';

test.each([
  ['Scott', 'en', 'S:correct,t:correct,a:wrong', 'S__tt', 1],
  ['banana', 'en', 'a:correct,A:repeated', '_a_a_a', 0],
  ['cat', 'en', 'z:wrong,Z:repeated,7:invalid,ab:invalid,:invalid,ж:invalid,c :correct', 'c__', 1],
  ['ice cream', 'en', 'c:correct', '_c_ c____', 0],
  ['don’t', 'en', 't:correct', '___’t', 0],
  ['wi-fi', 'en', 'i:correct', '_i-_i', 0],
  ['mp3', 'en', '', '__3', 0],
  ['café', 'fr', 'e:correct,é:repeated', '___é', 0],
  ['año', 'es', 'n:wrong,ñ:correct', '_ñ_', 1],
  ['árbol', 'es', 'a:correct', 'á____', 0],
  ['Straße', 'de', 's:correct,ß:correct', 'S___ß_', 0],
  ['Bär', 'de', 'a:wrong,Ä:correct', '_ä_', 1],
  ['İzmir', 'tr', 'i:correct,ı:wrong', 'İ__i_', 1],
  ['ılık', 'tr', 'I:correct,i:wrong', 'ı_ı_', 1],
  ['σεισμός', 'el', 'Σ:correct,ο:correct', 'σ__σ_ός', 0],
  ['מים', 'he', 'מ:correct', 'מ_ם', 0],
  ['llong', 'cy', 'l:wrong,ll:correct', 'll__', 1],
  ['किताब', 'hi', 'ता:correct', '_ता_', 0],
  ['μήλο', undefined, 'ω:wrong,q:invalid,η:correct', '_ή__', 1],
])('%s (%s) after %s', (word, language, guesses, masked, petals) => {
  const flower = new Flower({ word, language });
  for (const [letter, outcome] of guesses ? guesses.split(',').map((guess) => guess.split(':')) : []) {
    expect(flower.guess(letter).outcome, letter).toBe(outcome);
  }
  expect([flower.maskedWord, flower.petals]).toEqual([masked, petals]);
});

/** Plays by the picker alone: once to win, and once to lose. */
function expectWinnableAndLosable(word: string, language: string | undefined, maxWrongGuesses: number) {
  const start = () => new Flower({ word, language, maxWrongGuesses });
  const state = createFlower({ word, language, maxWrongGuesses });
  const keys = state.unguessedLetters;
  const outcomes = keys.map((letter) => stepFlower(state, { kind: 'guess', letter }).events[0].kind);
  const right = keys.filter((_, i) => outcomes[i] === 'correct');
  const wrong = keys.filter((_, i) => outcomes[i] === 'wrong');
  expect(new Set([...right, ...wrong]).size).toBe(keys.length);
  expect(keys.length).toBeLessThanOrEqual(Math.max(60, right.length + maxWrongGuesses));

  const [winner, loser] = [start(), start()];
  right.forEach((key) => winner.guess(key));
  wrong.forEach((key) => loser.guess(key));
  expect([winner.status, winner.petals, winner.maskedWord]).toEqual(['won', 0, winner.word]);
  expect([loser.status, loser.petals]).toEqual(['lost', maxWrongGuesses]);
}

test.each([
  'café',
  'ice cream',
  "don't",
  'the quick brown fox jumps over the lazy dog',
  'αβγδεζηθικλμνξοπρστυφχψω',
  'אבגדהוזחטיכלמנסעפצקרשת',
  'پنجره',
  'น้ำแข็ง',
  'ქართული',
  'ᏣᎳᎩ',
  'りんごジュース',
  '𐐷𐐸𐐹',
  'ᚁ',
  '\u1105\u1111\u1121\u1128\u1146\u115a',
  '\u1185\u1191\u11a1\u11a8\u11c6\u11da',
  String.fromCodePoint(...Array.from({ length: 60 }, (_, i) => 0x4e00 + i * 7)),
])('%s can be won and lost', (word) => expectWinnableAndLosable(word, undefined, 12));

test('any word in any script can be won and lost', () => {
  const character = (min: number, max: number) =>
    fc.integer({ min, max }).map((point) => String.fromCodePoint(point));
  const oneScript = fc
    .oneof(
      fc.integer({ min: 0, max: 0x3f }),
      fc.integer({ min: 0, max: 0x1af }),
      fc.integer({ min: 0x1f2, max: 0x3ff }),
    )
    .chain((block) =>
      fc.string({ unit: character(block * 128, block * 128 + 127), minLength: 1, maxLength: 14 }),
    );
  const words = fc
    .oneof(
      oneScript,
      oneScript,
      fc.string({ unit: 'grapheme', maxLength: 10 }),
      fc.string({ unit: character(32, 0x6ff) }),
    )
    .filter((word) => /[\p{Ll}\p{Lu}\p{Lo}]/u.test(word));
  const languages = fc.constantFrom(
    undefined,
    'en',
    'cy',
    'cs',
    'tr',
    'de',
    'el',
    'ar',
    'he',
    'uk',
    'hi',
    'not a tag',
  );
  fc.assert(fc.property(words, languages, fc.integer({ min: 1, max: 12 }), expectWinnableAndLosable), {
    seed: 2,
    numRuns: 300,
  });
});
