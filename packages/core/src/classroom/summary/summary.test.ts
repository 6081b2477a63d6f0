import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { HandIn } from '../../lesson/hand-in';
import type { RoundResult } from '../../words/round-result';
import { summariseClass } from './summarise-class';
import { summariseWeeks } from './weeks';

const DAY = 86_400_000;

function wrote(game: string, word: string, typed = word, more: Partial<RoundResult> = {}): RoundResult {
  return {
    game,
    word,
    typed,
    language: 'en-GB',
    correct: typed === word,
    source: 'recall',
    mistakes: 0,
    hints: 0,
    ...more,
  };
}

function handIn(name: string, results: RoundResult[] = [], more: Partial<HandIn> = {}): HandIn {
  return {
    learnerId: 'a',
    name,
    listId: 'x',
    title: 'Week',
    language: 'en-GB',
    at: 0,
    days: [],
    results,
    ...more,
  };
}

const namesOf = (handIns: HandIn[], register?: string[]) => {
  const { pupils, missing } = summariseClass(handIns, { register });
  return [pupils.map(({ name }) => name), missing];
};

describe('summariseClass', () => {
  test('gives pupils, missing, words and causes', () => {
    const summary = summariseClass(
      [
        handIn('Bo', [wrote('test', 'dog', 'bog'), wrote('test', 'hopping', 'hoping'), wrote('test', 'cat')]),
        handIn('Al', [wrote('practice', 'hopping', 'hoping')], { days: ['2027-01-11', '2027-01-12'] }),
        handIn('Cy', [wrote('tiles', 'cat', 'cat', { source: 'game' })]),
      ],
      { register: ['Al', 'Bo', 'Cy', 'Di'] },
    );
    expect(summary).toMatchObject({
      pupils: [{ name: 'Al', days: 2, score: 0 }, { name: 'Bo', score: 33, test: 'done' }, { name: 'Cy' }],
      missing: ['Di'],
      words: [
        { word: 'hopping', missedBy: ['Al', 'Bo'] },
        { word: 'dog', missedBy: ['Bo'] },
        { word: 'cat', missedBy: [] },
      ],
      causes: [
        { cause: 'double-before-ending', pupils: ['Al', 'Bo'] },
        { cause: 'reversal', pupils: ['Bo'] },
      ],
    });
    expect(summary.pupils[2]).not.toHaveProperty('score');
  });

  test('a later hand-in updates practice and joins the days, but a test keeps its first result', () => {
    const early = [wrote('practice', 'rain', 'rane'), wrote('test', 'day', 'dai')];
    const late = [wrote('practice', 'rain'), wrote('test', 'day'), wrote('practice', 'day')];
    const { pupils, words } = summariseClass([
      handIn('Al', late, { at: 2, days: ['2027-01-12', '2027-01-13'] }),
      handIn('Al', early, { at: 1, days: ['2027-01-11', '2027-01-12'] }),
    ]);
    expect(pupils).toMatchObject([{ days: 3, score: 50, test: 'begun' }]);
    expect(words[0]).toMatchObject({ word: 'day', missedBy: ['Al'] });
  });

  test('a helped word is missed with no cause, and an unfinished one does not count', () => {
    const { pupils, causes } = summariseClass([
      handIn('Al', [
        wrote('practice', 'rain', 'rain', { helped: true }),
        wrote('practice', 'day'),
        wrote('flower', 'play', 'pl', { unfinished: true }),
      ]),
    ]);
    expect([pupils[0]!.score, causes]).toEqual([50, []]);
  });

  test.each([
    ['  mary   JANE ', 'Mary Jane'],
    ['maryjane', 'Mary Jane'],
    ['ZOE\u0308', 'Zoë'],
    ["o'neil", 'O’Neil'],
    ['oneil', 'O’Neil'],
    ['Mary-Jane', 'Mary Jane'],
    ['Ann A.', 'Ann A'],
    ['ipek', 'İpek'],
    ['anna', 'Anna'],
    ['ann a', 'Ann A'],
  ])('%j is %s', (typed, name) => {
    const register = ['Mary Jane', 'Zoë', 'O’Neil', 'İpek', 'Ann A', 'Anna'];
    expect(namesOf([handIn(typed)], register)).toEqual([[name], register.filter((other) => other !== name)]);
  });

  test('one miss on a very long list is not full marks', () => {
    const right = Array.from({ length: 250 }, (_, at) => wrote('test', `word${at}`));
    expect(summariseClass([handIn('Al', [...right, wrote('test', 'dog', 'bog')])]).pupils[0]?.score).toBe(99);
  });

  test('two children with one name stay two, and a guest joins a name only if it is one child', () => {
    const [a, b, guest] = ['a', 'b', ''].map((learnerId) => handIn('Sam', [], { learnerId })) as [
      HandIn,
      HandIn,
      HandIn,
    ];
    expect(namesOf([b, a], ['Sam', 'Sam'])).toEqual([['Sam (1)', 'Sam (2)'], []]);
    expect(namesOf([a, guest], ['Sam', 'Sam'])).toEqual([['Sam'], ['Sam']]);
    expect(namesOf([a, b, guest])[0]).toHaveLength(3);
  });

  test('a wrong call names its cause', () => {
    const codeOf = (code: string) => expect.objectContaining({ code });
    expect(() => summariseClass([handIn('Al'), handIn('Bo', [], { listId: 'y' })])).toThrow(
      codeOf('mixed-lists'),
    );
    expect(() => summariseClass([{}] as never)).toThrow(codeOf('invalid-hand-in'));
    expect(() => summariseClass([], { register: 'Al' as never })).toThrow(codeOf('invalid-register'));
  });

  test('neither order nor repeats change anything', () => {
    const result = fc
      .tuple(
        fc.constantFrom('test', 'practice', 'flower'),
        fc.constantFrom('rain', 'hopping'),
        fc.constantFrom('rain', 'rane', 'hopping', 'hoping', ''),
        fc.record({ helped: fc.boolean(), language: fc.constantFrom('en-GB', 'es', '?') }),
      )
      .map((args) => wrote(...args));
    const more = fc.record({
      learnerId: fc.constantFrom('', 'a', 'b'),
      at: fc.nat(1),
      days: fc.subarray(['2027-01-11', '2027-01-12']),
    });
    const any = fc.tuple(fc.constantFrom('Al', 'al ', 'Bo', 'BO'), fc.array(result, { maxLength: 3 }), more);
    const twice = fc
      .array(any.map((args) => handIn(...args)))
      .chain((some) =>
        fc.tuple(fc.constant(some), fc.shuffledSubarray([...some, ...some], { minLength: some.length * 2 })),
      );
    fc.assert(
      fc.property(twice, ([once, mixed]) => {
        expect(summariseClass(mixed, { register: ['Bo'] })).toEqual(
          summariseClass(once, { register: ['Bo'] }),
        );
        expect(summariseWeeks(mixed)).toEqual(summariseWeeks(once));
      }),
      { seed: 18, numRuns: 80 },
    );
  });
});

describe('summariseWeeks', () => {
  const weeksOf = (...rows: [name: string, listId: string, day: number, title?: string][]) =>
    summariseWeeks(
      rows.map(([name, listId, day, title = 'Week']) => handIn(name, [], { listId, title, at: day * DAY })),
      { register: ['Al', 'Bo', 'Cy'] },
    ).map(({ lists, missing }) => `${lists.map(({ listId }) => listId)} without ${missing}`);

  test("joins a week's groups, however late one child is", () => {
    expect(weeksOf(['Al', 'x', 0], ['Bo', 'y', 3], ['Cy', 'x', 40])).toEqual(['x,y without ']);
  });

  test('parts lists of another title, a week later, or by the same children', () => {
    const apart = ['x without Bo,Cy', 'y without Al,Cy'];
    expect(weeksOf(['Al', 'x', 0], ['Bo', 'y', 0, 'Other'])).toEqual(apart);
    expect(weeksOf(['Al', 'x', 0], ['Bo', 'y', 7])).toEqual(apart);
    expect(weeksOf(['Al', 'x', 0], ['Al', 'y', 3])).toHaveLength(2);
  });

  test('a child on two lists, or a later paper test for everyone, does not split a week', () => {
    expect(weeksOf(['Al', 'x', 0], ['Al', 'y', 0])).toHaveLength(1);
    expect(weeksOf(['Al', 'x', 0], ['Bo', 'x', 0], ['Cy', 'x', 0], ['Al', 'y', 4])).toHaveLength(1);
    for (const day of [2, 4]) {
      const paper = ['Al', 'Bo', 'Cy'].map((name): [string, string, number] => [name, 'z', day]);
      expect(weeksOf(['Al', 'x', 0], ['Bo', 'y', 0], ['Cy', 'z', 0], ...paper)).toEqual(['x,y,z without ']);
    }
  });

  test("a week is dated by the children's last hand-ins", () => {
    const twice = ['Al', 'Bo'].flatMap((name) => [0, 2].map((day) => handIn(name, [], { at: day * DAY })));
    expect(summariseWeeks([...twice, handIn('Cy', [], { at: 40 * DAY })])).toMatchObject([{ at: 2 * DAY }]);
  });

  test.each([
    [['flower'], true],
    [['flower', 'practice'], false],
    [['test'], false],
  ])('that one child played %j is an aside: %s', (games, isAside) => {
    const own = handIn(
      'Al',
      games.map((game) => wrote(game, 'cat')),
      { listId: 'y', title: 'Pets', at: DAY },
    );
    const weeks = summariseWeeks([...['Al', 'Bo', 'Cy'].map((name) => handIn(name)), own]);
    expect(weeks).toMatchObject([{ isAside: false }, { isAside }]);
  });

  test('nobody is missing from a lesson that reteaches', () => {
    expect(weeksOf(['Al', 'x', 0, 'Word workshop: Endings'])).toEqual(['x without ']);
  });
});
