import { expect, test } from 'vitest';
import { listIdOf } from './list-id';

const list = { title: 'Week 1', language: 'en', words: [{ word: 'rain' }, { word: 'train' }] };

test('a stored id never changes', () => {
  expect(listIdOf(list)).toMatchInlineSnapshot(`"0343gu7"`);
});

test('a new order, sentence or rule keeps it', () => {
  const words = [{ word: 'train', sentence: 'The train is late.' }, { word: ' rain' }];
  expect(listIdOf({ ...list, words, rule: 'Use ai.' })).toBe(listIdOf(list));
});

test.each([{ title: 'Week 2' }, { language: 'en-GB' }, { words: [{ word: 'rain' }] }])(
  '%j changes it',
  (change) => {
    expect(listIdOf({ ...list, ...change })).not.toBe(listIdOf(list));
  },
);
