import { expect, it } from 'vitest';
import spanish from '../text/locales/es';
import { isAnswer } from './answers';

it.each([
  ['fácil', 'easy', true],
  [' FACIL ', 'easy', true],
  ['easy', 'easy', true],
  ['med', 'medium', true],
  ['si', 'yes', true],
  ['y', 'yes', true],
  ['difícil', 'easy', false],
  ['', 'play', false],
] as const)('in Spanish, "%s" as the answer %s is %s', (typed, name, expected) =>
  expect(isAnswer(typed, name, spanish)).toBe(expected),
);
