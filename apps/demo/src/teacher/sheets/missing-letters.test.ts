import { expect, it } from 'vitest';
import { withMissingLetters } from './missing-letters';

it.each([
  ['friend', 'en', 'fr__nd'],
  ['school', 'en', 'sch__l'],
  ["don't", 'en', "d_n't"],
  ['ice cream', 'en', 'ic_ cr__m'],
  ['at', 'en', 'a_'],
  ['I', 'en', '_'],
  ['café', 'fr', 'caf_'],
  ['pell', 'cy', 'p_ll'],
  ['кот', 'ru', 'к_т'],
  ['पानी', 'hi', 'पा_'],
])('hides letters of %s', (word, language, puzzle) => {
  expect(withMissingLetters(word, language)).toBe(puzzle);
});
