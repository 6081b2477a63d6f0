import { expect, test } from 'vitest';
import { LESSON } from '../../test/lesson';
import type { Lesson } from './lesson';
import { gradedStep, pathOf } from './path';

const withSteps = (...steps: Lesson['steps']) => pathOf({ ...LESSON, steps });

test('only the test has the unseen words', () => {
  const having = pathOf(LESSON).filter((step) => JSON.stringify(step).includes('clapping'));
  expect(having.map(({ id, words }) => [id, words.length])).toEqual([['test', 4]]);
});

test('Snake and Frog are always there, once each', () => {
  const path = withSteps({ game: 'frog' }, { game: 'practice' }, { game: 'practice' });
  expect(path.map(({ id, isExtra }) => id + (isExtra ? '+' : ''))).toEqual([
    'frog',
    'practice',
    'practice2',
    'snake+',
  ]);
});

test('a sort with nothing to sort is left off the path', () => {
  const list = { language: 'en', words: [{ word: 'said' }, { word: 'people' }] };
  expect(pathOf({ ...LESSON, list }).map(({ id }) => id)).not.toContain('sort');
});

test.each<[Lesson['steps'], string]>([
  [[{ game: 'test' }, { game: 'practice' }], 'test'],
  [[{ game: 'practice' }, { game: 'practice' }, { game: 'tiles' }], 'practice2'],
  [[{ game: 'practice' }, { game: 'flower', options: { spellAtEnd: true } }, { game: 'snake' }], 'flower'],
  [[{ game: 'tiles' }, { game: 'flower' }], 'flower'],
])('the score of %j is that of %s', (steps, id) => {
  expect(gradedStep(withSteps(...steps))?.id).toBe(id);
});
