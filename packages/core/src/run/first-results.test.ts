import { expect, test } from 'vitest';
import { firstResults } from './first-results';
import { adoptRun, mergeRuns } from './merge';
import { readRun, saveRun, startRun, type SavedRun } from './saved-run';
import type { RunMove } from './state';
import { stepRun } from './step';

function round(word: string, correct: boolean, day = '2027-01-11', more = {}): RunMove[] {
  const result = {
    game: 'snake',
    word,
    language: 'en',
    correct,
    source: 'game',
    mistakes: 0,
    hints: 0,
  } as const;
  return [{ kind: 'result', result: { ...result, ...more }, day }, { kind: 'move-on' }];
}

function runOf(...moves: (RunMove | RunMove[])[]): SavedRun {
  const run = moves.flat().reduce((state, move) => stepRun(state, move).state, startRun(['up', 'go']));
  return readRun(JSON.parse(JSON.stringify(saveRun(run))));
}

const marksOf = (run: SavedRun): boolean[] => firstResults(run).map(({ correct }) => correct);
const MISSED_GO = [...round('up', true), ...round('go', false)];
const ALL_RIGHT = [...round('up', true, '2027-01-12'), ...round('go', true, '2027-01-12')];
const AGAIN: RunMove = { kind: 'restart' };

test('playing again never improves a first try, even once it has been copied', () => {
  const run = runOf(MISSED_GO, { kind: 'hand-in' }, AGAIN, ALL_RIGHT, AGAIN, ALL_RIGHT);
  expect([marksOf(run), run.days]).toEqual([
    [true, false],
    ['2027-01-11', '2027-01-12'],
  ]);
});

test('a word that was left unfinished takes its first finished round', () => {
  const caught = round('go', false, undefined, { unfinished: true });
  expect(marksOf(runOf(round('up', false), caught, AGAIN, ALL_RIGHT))).toEqual([false, true]);
});

test('another child starts with nothing of the last one', () => {
  const run = runOf(MISSED_GO, { kind: 'sign', guestId: 'a' }, AGAIN, { kind: 'restart', forget: true });
  expect([marksOf(run), run.days, run.guestId]).toEqual([[], undefined, undefined]);
});

test('a run from an earlier release gives its oldest marks', () => {
  const { first, days, ...older } = runOf(MISSED_GO, AGAIN, ALL_RIGHT);
  expect(marksOf(older)).toEqual([true, false]);
});

test('two tabs keep both days and one id', () => {
  const signed = runOf(round('up', true), { kind: 'sign', guestId: 'a' });
  expect(mergeRuns(signed, runOf(ALL_RIGHT))).toMatchObject({
    days: ['2027-01-11', '2027-01-12'],
    guestId: 'a',
  });
});

test('what a child then did as a guest does not replace her own first tries', () => {
  const run = adoptRun(runOf(MISSED_GO, { kind: 'hand-in' }), runOf(ALL_RIGHT));
  expect([marksOf(run), run.days]).toEqual([
    [true, false],
    ['2027-01-11', '2027-01-12'],
  ]);
});
