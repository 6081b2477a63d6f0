import { expect, test } from 'vitest';
import type { RoundResult } from '@learn-em/core';
import { interactionFields } from './interaction';

const startedAt = new Date(2027, 0, 4, 9, 30).getTime();
const round: RoundResult = {
  game: 'practice',
  word: 'café au lait',
  language: 'fr',
  correct: false,
  source: 'recall',
  mistakes: 1,
  hints: 0,
};
const answer = (fields: Partial<RoundResult>) => ({
  result: { ...round, ...fields },
  place: 2,
  startedAt,
  endedAt: startedAt + 4500,
});

test('1.2 gets its own names and words, id and type first', () => {
  expect(interactionFields(answer({ typed: 'cafe' }), '1.2')).toEqual([
    ['id', 'word-3-cafe-au-lait'],
    ['type', 'fill-in'],
    ['correct_responses.0.pattern', 'café au lait'],
    ['student_response', 'cafe'],
    ['result', 'wrong'],
    ['time', '09:30:00'],
    ['latency', '00:00:05'],
  ]);
});

test('2004 gets its own, and an ASCII id for any script', () => {
  expect(Object.fromEntries(interactionFields(answer({ word: 'שלום', typed: 'שלם' }), '2004'))).toMatchObject(
    {
      id: 'word-3',
      learner_response: 'שלם',
      result: 'incorrect',
      timestamp: '2027-01-04T09:30:00',
      description: 'שלום',
    },
  );
});

test('a typed answer cannot be a delimiter, or too long', () => {
  const fields = Object.fromEntries(
    interactionFields(answer({ typed: `{lang=x}a[,]${'b'.repeat(400)}` }), '2004'),
  );
  expect(fields.learner_response).toMatch(/^\(lang=x\)a\(,\)b{238}$/);
});

test('a lost guessing round has no answer to report', () => {
  expect(Object.fromEntries(interactionFields(answer({}), '1.2'))).not.toHaveProperty('student_response');
});
