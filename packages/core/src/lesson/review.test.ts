import { expect, test } from 'vitest';
import { LESSON, onDay } from '../../test/lesson';
import { emptyProgress } from '../progress/progress';
import { recordAttempt } from '../progress/record-attempt';
import { reviewWords } from './review';

function knowing(words: Record<string, object>) {
  const usual = {
    game: 'test',
    language: 'en-GB',
    correct: true,
    source: 'recall',
    mistakes: 0,
    hints: 0,
  } as const;
  return Object.entries(words).reduce(
    (progress, [word, facts]) =>
      recordAttempt(progress, { ...usual, ...onDay('2027-01-04'), word, ...facts }),
    emptyProgress(),
  );
}

test('at most three due words come back, the longest overdue first, with their sentences', () => {
  const progress = knowing({ rain: {}, train: {}, snail: {}, paint: onDay('2026-12-14') });
  const cues = [{ language: 'en', word: 'paint', sentence: 'The paint is wet.' }];
  const words = reviewWords(LESSON, progress, cues, '2027-01-11');
  expect(words).toHaveLength(3);
  expect(words[0]).toEqual({ word: 'paint', sentence: 'The paint is wet.' });
});

test("none is this week's, unseen, in another language, only played in a game or not yet due", () => {
  const progress = knowing({
    Hopping: {},
    clapping: {},
    lluvia: { language: 'es' },
    zebra: { game: 'flower', source: 'game', correct: false },
    rain: onDay('2027-01-11'),
  });
  expect(reviewWords(LESSON, progress, [], '2027-01-11')).toEqual([]);
});
