import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tokensOf } from '../draft/text-words';
import { marksOf } from './marks';

function marked(text: string, known: string[], dropped: string[] = [], tapped = new Map<string, number>()) {
  const warnings = dropped.map((each) => ({ code: 'message', message: '', dropped: each }));
  const { marks, homes } = marksOf(text, tokensOf(text), known, warnings, tapped);
  return marks
    .filter(({ word, start }) => homes.get(word) === start)
    .reduceRight(
      (all, { start, end }) => `${all.slice(0, start)}[${all.slice(start, end)}]${all.slice(end)}`,
      text,
    );
}

it('marks a word once, where it looks most like an item of the list', () => {
  expect(marked('Learn the words:\n1. the\n2. rain - the rain falls', ['the', 'rain'])).toBe(
    'Learn the words:\n1. [the]\n2. [rain] - the rain falls',
  );
  expect(marked('Animals\nthe Animals band', ['Animals'], ['Animals'])).toBe('Animals\nthe [Animals] band');
});

it('marks a phrase as one, and words with apostrophes, hyphens and accents', () => {
  expect(
    marked('ice cream, ice, don’t, well-known, cafe\u0301', [
      'ice',
      'ice cream',
      "don't",
      'well-known',
      'café',
    ]),
  ).toBe('[ice cream], [ice], [don’t], [well-known], [cafe\u0301]');
});

it('marks a word where the teacher pressed it', () => {
  expect(marked('the end\nthe', ['the'], [], new Map([['the', 0]]))).toBe('[the] end\nthe');
});

it('puts every letter of any text in exactly one mark, in order', () => {
  const piece = fc.constantFrom('ice', 'cream', 'é', '猫', ' ', ' ', '\n', '-', '’', ',', '1', '🐈');
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  const letters = (of: string) => of.replace(/\P{L}/gu, '');
  fc.assert(
    fc.property(text, (each) => {
      const { marks } = marksOf(each, tokensOf(each), ['ice cream', 'cream ice', 'ice', ''], [], new Map());
      expect(letters(marks.map(({ start, end }) => each.slice(start, end)).join(''))).toBe(letters(each));
    }),
    { seed: 13 },
  );
});
