import { expect, test } from 'vitest';
import type { RoundResult } from '@learn-em/core';
import { scoreOf } from './outcome';
import { endPass, endRound, startRun } from './run';

const words = [{ word: 'up' }, { word: 'go' }];
const round = (word: string, correct = true) => ({ word, correct }) as RoundResult;

test.each([[[round('go')]], [[round('up'), round('go'), round('me')]], [[null]], [{}]])(
  '%j is no place to resume',
  (earlier) => {
    expect(startRun(words, earlier as RoundResult[])).toMatchObject({ results: [], pass: { words } });
  },
);

test('a word with no result is played before the summary', () => {
  const run = endPass(endRound(startRun(words), round('up')));
  expect(run.pass.words).toEqual([{ word: 'go' }]);
  expect(endPass(endRound(run, round('go'))).pass.words).toEqual([]);
});

test('only every word right is 100', () => {
  const results = Array.from({ length: 999 }, () => round('up'));
  expect([scoreOf(results), scoreOf([...results, round('go', false)])]).toEqual([100, 99]);
});
