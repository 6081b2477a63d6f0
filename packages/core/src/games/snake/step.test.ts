import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resumeRandom } from '../../random/random';
import { beside, DIRECTIONS, type Direction, type Position } from '../../arcade/direction';
import { wantedLetter, wordInPlay } from '../../arcade/spelling';
import { covers, distance, headOf, isOnBoard } from './board';
import { pathTurn } from '../../../test/snake-bots';
import { createSnake } from './create';
import type { SnakeEvent, SnakeState, SnakeStep } from './state';
import { stepSnake } from './step';

const row = (y: number, ...xs: number[]): Position[] => xs.map((x) => ({ x, y }));

/** Takes a treasure at once, by putting the player beside it and the chaser out of the way. */
function take(state: SnakeState, isWanted: boolean): SnakeStep {
  const wanted = state.opaque.spelling && wantedLetter(state.opaque.spelling);
  const { x, y } = state.treasures.find(({ letter }) => (letter === wanted) === isWanted)!;
  const from = x > 0 ? x - 1 : 1;
  const placed = { ...state, player: row(y, from, from, from), chaser: row(y > 4 ? 0 : 8, 2, 1, 0) };
  return stepSnake(
    { ...placed, opaque: { ...state.opaque, stride: -1 } },
    { turn: x > 0 ? 'right' : 'left' },
  );
}

/** The first rule that a tick broke. Plain checks, since `expect` is too slow for a quarter of a million ticks. */
function brokenRule(
  before: SnakeState,
  heading: Direction,
  { state, events }: SnakeStep,
): string | undefined {
  const { player, chaser, treasures, opaque } = state;
  const ahead = beside(headOf(before.player), heading);
  const moved = treasures.filter((treasure, i) => distance(treasure, before.treasures[i]!) > 0);
  const isTaken = state.status !== 'lost' && covers(before.treasures, headOf(player));
  const isNewWord = opaque.spelling?.entry !== before.opaque.spelling?.entry;
  const isWrong = events.some(({ kind }) => kind === 'wrong');
  const isSpelling = opaque.spelling && state.status === 'playing';
  const rules = {
    'goes the way last chosen, or waits at the edge':
      distance(headOf(player), isOnBoard(state, ahead) ? ahead : headOf(before.player)) === 0,
    'keeps its length': player.length === 4,
    'stays on the board': [...player, ...chaser, ...treasures].every((square) => isOnBoard(state, square)),
    'the chaser never leaps': distance(headOf(chaser), headOf(before.chaser)) <= 1,
    'only a touch loses': (state.status === 'lost') === player.some((square) => covers(chaser, square)),
    'only the taken treasure moves': treasures.length === 4 && moved.length === Number(isTaken),
    'treasures lie on free squares':
      state.status === 'lost' ||
      treasures.every((treasure, i) => !covers([...player, ...chaser, ...treasures.slice(0, i)], treasure)),
    'treasure scores': state.score - before.score === (isTaken && !isWrong ? 10 : 0),
    'treasure helps the chaser': isNewWord || opaque.pace > before.opaque.pace === isTaken,
    'one treasure has the next letter':
      !isSpelling || treasures.filter(({ letter }) => letter === wantedLetter(opaque.spelling!)).length === 1,
    'the next letter can be reached': !isSpelling || !isTaken || pathTurn(state) !== undefined,
  };
  return Object.entries(rules).find(([, holds]) => !holds)?.[0];
}

describe('stepSnake', () => {
  it('keeps every rule over 2,000 seeded games', () => {
    const counts = { treasure: 0, wrong: 0, lost: 0, won: 0 } as Record<string, number>;
    for (let seed = 0; seed < 2000; seed++) {
      const random = resumeRandom(seed);
      let state = createSnake({ seed, words: seed % 2 ? ['go', 'añil', 'it’s'] : undefined });
      let heading: Direction = 'right';
      while (state.status === 'playing' && state.tick < 90) {
        const turn = [random.pick(DIRECTIONS), undefined][random.below(5)] ?? towardTreasure(state, seed);
        heading = turn ?? heading;
        const step = stepSnake(state, { turn });
        const broken = brokenRule(state, heading, step);
        if (broken) expect.fail(`Seed ${seed}, tick ${state.tick}: ${broken}`);
        for (const { kind } of step.events) counts[kind]!++;
        state = step.state;
      }
    }
    expect(Math.min(counts.treasure!, counts.wrong!, counts.lost!, counts.won!)).toBeGreaterThan(10);
  });

  it('replays the same game from a seed and its moves, through JSON too', () => {
    const turns = fc.array(fc.option(fc.constantFrom(...DIRECTIONS), { nil: undefined }), { minLength: 60 });
    fc.assert(
      fc.property(fc.integer(), turns, (seed, moves) => {
        let a = createSnake({ seed, words: ['rain', 'train'] });
        let b = createSnake({ seed, words: ['rain', 'train'] });
        for (const turn of moves) {
          a = stepSnake(Object.freeze(a), { turn }).state;
          b = stepSnake(JSON.parse(JSON.stringify(b)), { turn }).state;
        }
        expect(b).toStrictEqual(a);
      }),
      { seed: 7, numRuns: 50 },
    );
  });

  it('ends when the heads swap squares, and then changes nothing', () => {
    const start = createSnake({ seed: 1 });
    const facing = { ...start, player: row(4, 5, 4, 3), chaser: row(4, 6, 7, 8), treasures: [] };
    const { state, events } = stepSnake({ ...facing, opaque: { ...start.opaque, stride: 1 } }, {});
    expect([headOf(state.player).x, headOf(state.chaser).x, state.status]).toEqual([6, 5, 'lost']);
    expect(events).toEqual([{ kind: 'lost' }]);
    expect(stepSnake(state, { turn: 'up' })).toEqual({ state, events: [] });
  });

  it('lets the player turn back over itself, and wait', () => {
    const start = createSnake({ seed: 1 });
    const { state } = stepSnake(start, { turn: 'left' });
    expect([headOf(state.player), state.status]).toEqual([{ x: 2, y: 8 }, 'playing']);
    expect(stepSnake(start, { wait: true }).state.player).toEqual(start.player);
  });

  it('hunts down a player who does nothing, and reports the word as unfinished', () => {
    let step: SnakeStep = { state: createSnake({ seed: 3, words: ['rain'] }), events: [] };
    while (step.state.status === 'playing' && step.state.tick < 500) step = stepSnake(step.state, {});
    expect(step.events).toMatchObject([{ result: { word: 'rain', correct: false } }, { kind: 'lost' }]);
    expect(step.events[0]).toHaveProperty('result.unfinished', true);
  });

  it.each([
    [1, true],
    [2, undefined],
  ])('being caught after %i wrong letters is unfinished, and no miss: %s', (mistakes, unfinished) => {
    let step: SnakeStep = { state: createSnake({ seed: 2, words: ['cat'] }), events: [] };
    for (let i = 0; i < mistakes; i++) step = take(step.state, false);
    while (step.state.status === 'playing') step = stepSnake(step.state, { wait: true });
    const [result] = step.events.flatMap((event) => (event.kind === 'round-end' ? event.result : []));
    expect([result?.correct, result?.unfinished]).toEqual([false, unfinished]);
  });

  it('points out the right letter after a wrong one, and grows the chaser', () => {
    const start = createSnake({ seed: 2, words: ['cat'] });
    const { state, events } = take(start, false);
    expect(events).toMatchObject([{ kind: 'wrong', expected: 'c' }]);
    expect(state.opaque).toMatchObject({ length: 5, spelling: { isHelped: true } });
    expect(wordInPlay(take(state, true).state)?.maskedWord).toBe('c__');
  });

  it.each([
    [0, true],
    [1, true],
    [2, false],
  ])('counts a word with %i wrong letters as correct: %s', (mistakes, correct) => {
    let state = createSnake({ seed: 2, words: ['a'] });
    for (let i = 0; i < mistakes; i++) state = take(state, false).state;
    const result = { game: 'snake', word: 'a', language: 'en', correct, source: 'game', mistakes, hints: 0 };
    expect(take(state, true).events.slice(-2)).toEqual([{ kind: 'round-end', result }, { kind: 'won' }]);
  });

  it('can be won with any words in any script, each played once', () => {
    const known = fc.constantFrom('ice cream', 'llong', 'किताब', 'מים', '학교', 'İzmir', 'น้ำ', 'mp3', '猫');
    const word = fc.oneof(
      known,
      fc.string({ unit: 'grapheme', maxLength: 4 }).map((text) => `${text}ж`),
    );
    fc.assert(
      fc.property(
        fc.array(word, { minLength: 1, maxLength: 3 }),
        fc.constantFrom('cy', 'tr', undefined),
        (words, language) => {
          let state = createSnake({ seed: 5, words, language });
          const events: SnakeEvent[] = [];
          while (state.status === 'playing') {
            expect(new Set(state.treasures.map(({ letter }) => letter || undefined)).size).toBe(4);
            const step = take(state, true);
            events.push(...step.events);
            state = step.state;
          }
          const played = events.flatMap((event) => (event.kind === 'round-end' ? event.result.word : []));
          expect(state.status).toBe('won');
          expect(played.sort()).toEqual(
            state.opaque.spelling!.list.entries.map((entry) => entry.word).sort(),
          );
        },
      ),
      { seed: 7, numRuns: 100 },
    );
  });

  it('carries the deck into the next game', () => {
    const words = ['one', 'two', 'six'];
    const first = createSnake({ seed: 1, words });
    const second = createSnake({ seed: 1, words }, first);
    const games = [first, second, createSnake({ seed: 1, words }, second)];
    expect(games.map((game) => wordInPlay(game)?.entry.word).sort()).toEqual(['one', 'six', 'two']);
  });

  it('refuses a wrong call with a code', () => {
    const coded = (code: string): unknown => expect.objectContaining({ code });
    expect(() => stepSnake(createSnake(), { turn: 'north' as Direction })).toThrow(coded('invalid-move'));
    expect(() => createSnake({ words: [] })).toThrow(coded('empty-list'));
  });
});

/** Straight at a treasure, heedless of everything else. Every third game it is the wrong one. */
function towardTreasure({ player, treasures, opaque }: SnakeState, seed: number): Direction | undefined {
  const wanted = seed % 3 && opaque.spelling && wantedLetter(opaque.spelling);
  const goal = treasures.find(({ letter }) => letter === wanted) ?? treasures[0]!;
  return DIRECTIONS.find(
    (way) => distance(beside(headOf(player), way), goal) < distance(headOf(player), goal),
  );
}
