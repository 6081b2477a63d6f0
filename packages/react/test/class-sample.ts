import type { HandIn, RoundResult } from '@learn-em/core';

const FRIDAY = Date.UTC(2027, 0, 15, 12);
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** A hand-in of `typed` by word, in the test unless another game is named. */
export function handInOf(
  name: string,
  typed: Record<string, string>,
  more: Partial<HandIn> = {},
  game = 'test',
): HandIn {
  const results = Object.entries(typed).map(([word, text]): RoundResult => {
    const correct = word === text;
    return {
      game,
      word,
      language: 'en-GB',
      correct,
      source: 'recall',
      typed: text,
      mistakes: Number(!correct),
      hints: 0,
    };
  });
  const list = {
    listId: 'doubling',
    title: 'Doubling the last letter',
    language: 'en-GB',
    testWords: ['clapped'],
  };
  return { learnerId: name, name, ...list, at: FRIDAY, days: ['2027-01-12', '2027-01-15'], results, ...more };
}

const lastWeek = { listId: 'drop-e', title: 'Dropping the e', at: FRIDAY - WEEK, testWords: [] };

export const register = ['Amara', 'Ben', 'Chen', 'Dara', 'Eli'];

export const groups = [
  { name: 'Oak', pupils: ['Amara', 'Ben', 'Chen'] },
  { name: 'Ash', pupils: ['Dara', 'Eli'] },
];

export const handIns = [
  handInOf('Amara', { hopping: 'hopping', running: 'running', clapped: 'clapped' }),
  handInOf('Ben', { hopping: 'hoping', running: 'runing', clapped: 'clapped' }),
  handInOf('Chen', { hopping: 'hoping', running: 'running' }, {}, 'practice'),
  handInOf('Dara', { sad: 'sab', sitting: 'sitting', jumping: 'jumping' }, { listId: 'doubling-2' }),
  handInOf('Amara', { making: 'makeing', riding: 'riding' }, lastWeek),
  handInOf('Eli', { making: 'making', riding: 'riding' }, lastWeek),
];
