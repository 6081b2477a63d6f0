import { describe, expect, it } from 'vitest';
import { resumeRandom } from '../random/random';
import { wrongLetters } from './wrong-letters';

const first = (count: number, right: string, keys: string): string =>
  wrongLetters(right, [...keys], resumeRandom(1))
    .slice(0, count)
    .sort()
    .join('');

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
