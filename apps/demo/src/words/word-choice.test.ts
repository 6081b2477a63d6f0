import { expect, it } from 'vitest';
import { dictionary, picturedWords } from '@learn-em/core/packs';
import frozen from './fixtures/choice-v1.json';
import { isPictured, listName, readChoice, type WordChoice } from './word-choice';

it('starts a new child on pictures, and leaves one who has played Easy there', () => {
  expect(readChoice(undefined, false)).toEqual({ pack: 'dictionary', level: 'pictures' });
  expect(readChoice(undefined, true)).toEqual({ pack: 'dictionary', level: 'easy' });
});

it('keeps a stored choice, and the name that its rounds are stored under', () => {
  expect(listName(readChoice({ pack: 'animals', level: 'hard' }, false))).toBe('animals:hard');
  expect(listName(readChoice({ pack: 'dictionary', level: 'pictures' }, true))).toBe('dictionary:pictures');
  expect(listName(readChoice({ pack: 'dolch-nouns', level: 'easy' }, false))).toBe('dolch-nouns:all');
});

it('opens version 1 of a choice', () => {
  expect(readChoice(frozen as Partial<WordChoice>, true)).toEqual({ pack: 'animals', level: 'pictures' });
});

it('takes no keys away on a school list, which has no levels', () => {
  expect(isPictured({ pack: 'england-years-5-6', level: 'pictures' })).toBe(false);
});

it('has over a hundred first words, each an easy word of the dictionary with a picture', () => {
  expect(picturedWords.length).toBeGreaterThan(100);
  expect(dictionary.words).toEqual(expect.arrayContaining([...picturedWords]));
  expect(picturedWords.filter(({ emoji, level }) => !emoji || level !== 'easy')).toEqual([]);
});
