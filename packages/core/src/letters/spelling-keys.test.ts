import { expect, it } from 'vitest';
import { checkSpelling, lettersOf } from './check-spelling';
import { capitalOf, spellingKeys } from './spelling-keys';

it.each([
  ['February', 'en'],
  ['café au-lait', 'en'],
  ['o’clock', 'en'],
  ['Mr. 2', 'en'],
  ['cœur', 'fr'],
  ['Straße', 'de'],
  ['İstanbul Irmak', 'tr'],
  ['İzmir', 'en'],
  ['Llŷn LLAN', 'cy'],
  ['Οδός ΟΔΟΣ', 'el'],
  ['שָׁלוֹם', 'he'],
  ['أرنب', 'ar'],
  ['नमस्ते', 'hi'],
  ['학교', 'ko'],
])('can write %s', (word, language) => {
  const keys = spellingKeys(word, language).flatMap((key) => [key, capitalOf(key, language)]);
  const pairs = keys.flatMap((a) => (language === 'cy' ? keys.map((b) => a + b) : []));
  const unwritable = lettersOf(word, language).filter(
    (letter) =>
      ![...keys, ...pairs].some((key) => checkSpelling(`.${letter}.`, `.${key}.`, { language }).correct),
  );
  expect(unwritable).toEqual([]);
});

it('does not give away an accent or an apostrophe', () => {
  expect(spellingKeys("l'élève", 'fr')).toEqual(spellingKeys('chat', 'fr'));
  expect(spellingKeys('ice cream', 'en')).toEqual(spellingKeys("don't", 'en'));
});
