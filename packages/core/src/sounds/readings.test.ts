import { expect, it } from 'vitest';
import { WORDS } from './data/words';
import { unpackWords } from './packed-data';
import { isKnownWord, readingsOf } from './readings';

it('finds every word of the list, which it can only if the list is sorted', () => {
  expect(unpackWords(WORDS).filter((word) => !isKnownWord(word))).toEqual([]);
});

it('finds nothing before, between or after them', () => {
  expect(['', "'", 'aardvar', 'zzz'].filter(isKnownWord)).toEqual([]);
});

it('finds both listings of a word that is read in two ways', () => {
  expect(['reach', 'read', 'reader'].map((word) => readingsOf(word, 'GB').length)).toEqual([1, 2, 1]);
});
