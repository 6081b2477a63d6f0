import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { RoundResult } from '../words/round-result';
import frozen from './fixtures/saved-run-v1.json';
import { adoptRun, mergeRuns } from './merge';
import { scoreOf } from './outcome';
import { missedWords, placeIn } from './place';
import { readRun, saveRun, startRun } from './saved-run';
import type { Run, RunMove } from './state';
import { stepRun } from './step';

const words = ['up', 'go', 'me'];
const round = (word: string, correct = true) => ({ word, correct }) as RoundResult;
const result = (word: string, correct = true): RunMove => ({ kind: 'result', result: round(word, correct) });
const ON: RunMove = { kind: 'move-on' };
const play = (moves: RunMove[], from = startRun(words)) =>
  moves.reduce((run, move) => stepRun(run, move).state, from);
const through = (...marks: boolean[]) => marks.flatMap((mark, at) => [result(words[at]!, mark), ON]);
const reload = (run: Run) => startRun(words, JSON.parse(JSON.stringify(saveRun(run))));
const merged = (first: Run, second: Run) => startRun(words, mergeRuns(saveRun(first), saveRun(second)));

const anyMoves = fc.array(
  fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(fc.constantFrom(...words), fc.boolean()).map((pair) => result(...pair)),
    },
    { weight: 5, arbitrary: fc.constantFrom<RunMove>(ON, { kind: 'move-on', carried: 30 }) },
    { weight: 2, arbitrary: fc.nat(9).map((data): RunMove => ({ kind: 'save', data })) },
    { weight: 2, arbitrary: fc.constantFrom<RunMove>({ kind: 'retry' }, { kind: 'hand-in' }) },
    { weight: 1, arbitrary: fc.constant<RunMove>({ kind: 'restart' }) },
  ),
  { maxLength: 30, size: 'max' },
);

describe('moves', () => {
  test('a word stays on show after its result, until the child moves on', () => {
    expect(placeIn(play([result('up')]))).toMatchObject({ word: 'up', ended: 1, left: 0 });
    expect(placeIn(play([result('up'), ON]))).toMatchObject({ word: 'go', ended: 1, left: 1 });
  });

  test('results come in any order, and a word with none is played before the summary', () => {
    const run = play([result('me'), result('up', false), ON]);
    expect([run.results.map(({ word }) => word), placeIn(run).word]).toEqual([['up', 'me'], 'go']);
    expect(placeIn(play([result('go'), ON], run)).word).toBeUndefined();
  });

  test('a second result for a word, or one for another list, is no move', () => {
    const run = play([result('up', false)]);
    for (const word of ['up', 'sun']) expect(stepRun(run, result(word))).toEqual({ state: run, events: [] });
  });

  test('a retry plays the missed words, and leaves the first results alone', () => {
    const run = play([...through(false, true, false), { kind: 'retry' }]);
    expect(placeIn(run).words).toEqual(['up', 'me']);
    const after = play([result('up'), ON, result('me', false), ON], run);
    expect([after.results, missedWords(after)]).toEqual([run.results, ['me']]);
  });

  test("a game's save ends with its word, apart from what it carries on", () => {
    const run = play([{ kind: 'save', data: 'guesses' }, result('up')]);
    expect(run.game?.data).toBe('guesses');
    expect(play([ON], run).game).toBeUndefined();
    expect(play([{ kind: 'move-on', carried: 30 }], run).game).toMatchObject({ word: 'go', data: 30 });
  });

  test('a restart keeps marks until they are handed in', () => {
    const first = play(through(true, false, true));
    const again = play([{ kind: 'restart' }], first);
    expect([again.results, again.earlier]).toEqual([[], [{ results: first.results, mended: [] }]]);
    expect(play([{ kind: 'hand-in' }, { kind: 'restart' }], first).earlier).toEqual([]);
    expect(play([{ kind: 'restart', forget: true }], first).earlier).toEqual([]);
  });

  test('only every word right is 100', () => {
    const results = Array.from({ length: 999 }, () => round('up'));
    expect([scoreOf(results), scoreOf([...results, round('go', false)])]).toEqual([100, 99]);
  });
});

describe('the saved form', () => {
  test.each([[[round('sun')]], [[round('up'), round('go'), round('me'), round('we')]], [[null]], [{}]])(
    '%j is no place to resume',
    (results) => expect(startRun(words, { results })).toMatchObject({ results: [], words }),
  );

  test('opens version 1', () => {
    const run = startRun(words, frozen);
    expect(saveRun(run)).toEqual(frozen);
    expect([placeIn(run).word, run.mended, run.earlier.length]).toEqual(['me', ['up'], 1]);
  });

  test('a bare `round` belongs to the first word with no result', () => {
    const { game } = startRun(words, { results: [round('up')], round: ['guesses'] });
    expect(game).toMatchObject({ word: 'go', data: ['guesses'] });
  });

  test('a reload after any moves changes nothing', () => {
    fc.assert(
      fc.property(anyMoves, (moves) => void expect(reload(play(moves))).toEqual(play(moves))),
      { seed: 1 },
    );
  });

  test('any JSON gives a run that can be finished', () => {
    const keys = ['results', 'mended', 'retry', 'showing', 'game', 'earlier', 'restarts', 'round'];
    const junk = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue());
    fc.assert(
      fc.property(junk, (stored) => {
        expect(placeIn(play(through(true, true, true), startRun(words, stored))).word).toBeUndefined();
      }),
      { seed: 1 },
    );
  });
});

describe('merging', () => {
  test('a tab that is behind takes nothing from one that is ahead, whichever writes last', () => {
    fc.assert(
      fc.property(anyMoves, anyMoves, (shared, more) => {
        const behind = play(shared);
        const ahead = play(more, behind);
        for (const run of [merged(behind, ahead), merged(ahead, behind)]) {
          expect([run.results, run.mended, placeIn(run)]).toEqual([
            ahead.results,
            ahead.mended,
            placeIn(ahead),
          ]);
        }
      }),
      { seed: 1 },
    );
  });

  test("both tabs' words count, and the first result for a word stands", () => {
    const run = merged(play([result('up', false), ON]), play([result('up'), result('me'), ON]));
    expect([run.results, placeIn(run).word]).toEqual([[round('up', false), round('me')], 'go']);
  });

  test("an idle tab's first guess does not replace three", () => {
    const save = (data: number): RunMove => ({ kind: 'save', data });
    expect(merged(play([1, 2, 3].map(save)), play([save(9)])).game?.data).toBe(3);
  });

  test("a guest's run joins the child's unfinished one, and follows her finished one", () => {
    const guest = saveRun(play(through(false, false)));
    const half = adoptRun(saveRun(play([{ kind: 'restart' }, ...through(true)])), guest);
    expect(half.results).toEqual([round('up'), round('go', false)]);
    const whole = saveRun(play(through(true, true, true)));
    expect(readRun(adoptRun(whole, guest))).toMatchObject({
      results: guest.results,
      earlier: [{ results: whole.results }],
    });
  });
});
