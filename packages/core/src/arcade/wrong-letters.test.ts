import { describe, expect, it } from 'vitest';
import { resumeRandom } from '../random/random';
import { lettersOnOffer, wrongLetters } from './wrong-letters';

const first = (count: number, right: string, keys: string): string =>
  wrongLetters(right, [...keys], resumeRandom(1))
    .slice(0, count)
    .sort()
    .join('');

describe('lettersOnOffer', () => {
  it('is the alphabet, with any letter of the word that it lacks', () => {
    expect(lettersOnOffer('Straße', 'en').sort().join('')).toBe('abcdefghijklmnopqrstuvwxyzß');
  });

  it.each([
    ['कि', /^\p{sc=Deva}ि$/u],
    ['猫', /^\p{sc=Han}$/u],
    ['학', /^\p{sc=Hang}$/u],
  ])('finds letters of the same script for %s, which has no alphabet', (word, script) => {
    expect(lettersOnOffer(word, 'und').filter((key) => script.test(key))).toHaveLength(6);
  });
});

describe('wrongLetters', () => {
  it('starts with letters of like shape or sound, and never holds the right one', () => {
    expect(first(2, 'b', 'abcdefghijklmnopqrstuvwxyz')).toBe('dp');
    expect(first(9, 'b', 'abc')).toBe('ac');
  });

  it('offers vowels for a vowel, in Latin, Greek and Cyrillic', () => {
    expect(first(3, 'ä', 'abcdeäöß')).toBe('aeö');
    expect(first(2, 'η', 'βγηικυ')).toBe('ιυ');
    expect(first(2, 'о', 'абвгео')).toBe('ае');
  });
});
