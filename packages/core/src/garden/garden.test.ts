import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dayName, dayNumber } from '../progress/days';
import released from '../progress/fixtures/progress-v1.json';
import { emptyProgress, mergeProgress, type Progress } from '../progress/progress';
import { recordAttempt, type Attempt } from '../progress/record-attempt';
import { wordStandings } from '../progress/standings';
import { atTallest, countSuns, earn, gainOf } from './earn';
import frozen from './fixtures/garden-v1.json';
import { PLANT_KINDS } from './ladder';
import { placePlant, SPOTS, spotsOf } from './planting';
import { readGardenRecord } from './read-record';
import { emptyGardenRecord, mergeGardenRecords, type GardenRecord } from './record';
import { rewardsOf, welcome } from './rewards';

const START = dayNumber('2026-01-05');
const RUNS = { seed: 19, numRuns: 100 };
const WORDS = ['rain', 'day', 'play', 'train', 'paint', 'stay'];

type Child = { progress: Progress; record: GardenRecord };
const NEW: Child = { progress: emptyProgress(), record: emptyGardenRecord() };

let clock = 0;
function spell(child: Child, words: string[], day: number, how?: Partial<Attempt>): Child {
  return words.reduce(({ progress, record }, word) => {
    const attempt = { word, language: 'en', correct: true, day: dayName(START + day), at: ++clock };
    const next = recordAttempt(progress, { ...attempt, source: 'recall', ...how });
    return { progress: next, record: earn(record, next) };
  }, child);
}

const onDays = (child: Child, words: string[], from: number, to: number, how?: Partial<Attempt>): Child =>
  Array.from({ length: to - from }).reduce<Child>(
    (so, _, index) => spell(so, words, from + index, how),
    child,
  );
const growths = ({ progress, record }: Child) =>
  atTallest(record, wordStandings(progress, '2026-06-01')).map(({ growth }) => growth);
const withSuns = (suns: number): GardenRecord => ({ ...emptyGardenRecord(), suns: { [START]: suns } });

describe('earning', () => {
  it('gives a seed for a word met in a game, won or lost, and nothing for meeting it again', () => {
    const met = spell(NEW, ['rain'], 0, { source: 'game', correct: false });
    expect(gainOf(NEW.record, met.record)).toBe('seed');
    expect(onDays(met, ['rain'], 0, 9, { source: 'game' }).record).toEqual(met.record);
  });

  it('gives a sun for a word from memory, once a day, and none with help or after a miss', () => {
    const once = spell(NEW, ['rain'], 0);
    expect(gainOf(NEW.record, once.record)).toBe('sun');
    expect(spell(once, ['rain', 'RAIN'], 0).record).toEqual(once.record);
    expect(countSuns(spell(once, ['rain'], 1).record)).toBe(2);
    expect(countSuns(spell(NEW, ['rain'], 0, { helped: true }).record)).toBe(0);
    expect(countSuns(spell(spell(NEW, ['rain'], 0, { correct: false }), ['rain'], 0).record)).toBe(0);
  });

  it('brings one visitor for any amount of spelling in one day, though every plant grows', () => {
    const many = spell(
      NEW,
      Array.from({ length: 100 }, (_, index) => `word${index}`),
      0,
    );
    expect(rewardsOf(many.record)).toMatchObject({ visitors: ['bee'], choices: 0 });
    expect(gainOf(many.record, spell(many, ['rain'], 0).record)).toBe('growth');
  });

  it('gives nothing for a word in full bloom, even once progress has dropped its first days', () => {
    const known = onDays(NEW, WORDS, 0, 5);
    expect(countSuns(known.record)).toBe(25);
    expect(onDays(known, WORDS, 5, 45).record).toEqual(known.record);
  });

  it('keeps a sun and a plant’s height when the word’s growth falls', () => {
    const spoiled = spell(spell(NEW, ['rain'], 0), ['rain'], 0, { correct: false });
    const forgotten = onDays(onDays(NEW, ['rain'], 0, 5), ['rain'], 5, 25, { correct: false });
    for (const [child, most] of [
      [spoiled, 1],
      [forgotten, 5],
    ] as const) {
      expect(wordStandings(child.progress, '2026-06-01')[0]?.growth).toBe(0);
      expect([countSuns(child.record), growths(child)]).toEqual([most, [most]]);
    }
  });

  it('loses nothing and still earns when the clock goes back', () => {
    const back = spell(onDays(NEW, ['rain'], 0, 3), ['day'], -400);
    expect([countSuns(back.record), growths(back)]).toEqual([4, [1, 3]]);
  });

  it('starts a released garden with what it has earned', () => {
    const progress = released as Progress;
    const steps = wordStandings(progress, '2026-06-01').reduce((sum, { growth }) => sum + growth, 0);
    expect(steps).toBeGreaterThan(0);
    expect(countSuns(earn(emptyGardenRecord(), progress))).toBe(steps);
    expect(countSuns(earn(emptyGardenRecord(), onDays(NEW, ['rain'], 0, 30).progress))).toBe(5);
  });

  it('adds up the different words of one day, though progress was lost between them', () => {
    const again = (child: Child, words: string[]) => spell({ ...child, progress: emptyProgress() }, words, 0);
    const two = spell(NEW, ['rain', 'day'], 0);
    expect(countSuns(again(two, ['rain', 'play']).record)).toBe(3);
    expect(countSuns(mergeGardenRecords(two.record, spell(NEW, ['play', 'day'], 0).record))).toBe(3);
    expect(again(two, WORDS.slice(2)).record).toMatchObject({ suns: { [START]: 5 } });
    expect(again(two, WORDS.slice(2)).record.winners).toBeUndefined();
  });

  it('adds up two devices, and pays once for what both did', () => {
    const [home, school] = [spell(NEW, ['rain', 'day'], 0), spell(NEW, ['rain', 'play'], 0)];
    const both = earn(
      mergeGardenRecords(home.record, school.record),
      mergeProgress(home.progress, school.progress),
    );
    expect(countSuns(both)).toBe(3);
  });
});

describe('rewards', () => {
  it('says what comes next and how near it is', () => {
    expect(rewardsOf(withSuns(0)).next).toMatchObject({ reward: { visitor: 'bee' }, has: 0, needs: 3 });
    expect(rewardsOf(withSuns(5)).next).toMatchObject({ reward: { kind: 'plant' }, has: 2, needs: 4 });
    expect(rewardsOf(withSuns(5000))).toMatchObject({ next: undefined, choices: PLANT_KINDS.length });
  });

  it('has each newcomer once', () => {
    expect(rewardsOf(withSuns(12)).newcomers).toEqual(['bee', 'ladybird']);
    const later = mergeGardenRecords(welcome(withSuns(12)), withSuns(26));
    expect(rewardsOf(later).newcomers).toEqual(['butterfly']);
  });
});

describe('planting', () => {
  it('takes only as many plants as she has earned', () => {
    const one = placePlant(withSuns(7), 'tulip', 4);
    expect(spotsOf(one)[4]).toBe('tulip');
    expect(placePlant(one, 'daisy', 5)).toBe(one);
    expect(rewardsOf(one).offered).toEqual(['daisy', 'sunflower', 'strawberry']);
  });

  it('swaps two plants, and moving back undoes it', () => {
    const two = placePlant(placePlant(withSuns(20), 'tulip', 4), 'daisy', 5);
    const swapped = placePlant(two, 'tulip', 5);
    expect(spotsOf(swapped).slice(4, 6)).toEqual(['daisy', 'tulip']);
    expect(spotsOf(placePlant(swapped, 'tulip', 4))).toEqual(spotsOf(two));
  });

  it('keeps both plants when two devices spend one choice on one spot, and promises no third', () => {
    const both = mergeGardenRecords(
      placePlant(withSuns(12), 'tulip', 17),
      placePlant(withSuns(12), 'daisy', 17),
    );
    expect([spotsOf(both)[17], spotsOf(both)[0]]).toEqual(['daisy', 'tulip']);
    expect(rewardsOf(both)).toMatchObject({ choices: 0, next: { reward: { visitor: 'butterfly' } } });
    expect(spotsOf(placePlant(both, 'daisy', 3))[0]).toBe('tulip');
  });
});

describe('a record', () => {
  const kind = fc.constantFrom(...PLANT_KINDS);
  const spot = fc.nat(SPOTS - 1);
  const record = fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(...WORDS), fc.nat(6))),
      fc.nat(1200),
      fc.array(fc.tuple(kind, spot)),
    )
    .map(([spellings, suns, moves]) => {
      const child = spellings.reduce((so, [word, day]) => spell(so, [word], day), NEW);
      const start = mergeGardenRecords(child.record, welcome(withSuns(suns)));
      return moves.reduce((so, move) => placePlant(so, ...move), start);
    });
  const planted = (one: GardenRecord) => spotsOf(one).filter(Boolean);

  it('merges to the same text in any order, grouping or repetition, and loses nothing', () => {
    const merge = mergeGardenRecords;
    const text = JSON.stringify;
    fc.assert(
      fc.property(record, record, record, (a, b, c) => {
        expect(text(merge(a, b))).toBe(text(merge(b, a)));
        expect(text(merge(merge(a, b), c))).toBe(text(merge(a, merge(b, c))));
        expect(text(merge(a, a))).toBe(text(a));
        expect(gainOf(merge(a, b), a)).toBeUndefined();
        expect(planted(merge(a, b)).sort()).toEqual([...new Set([...planted(a), ...planted(b)])].sort());
        expect(readGardenRecord(text(a))).toEqual({ ok: true, record: a });
      }),
      RUNS,
    );
  });

  it('keeps a move, when merged with what came before it', () => {
    fc.assert(
      fc.property(record, record, kind, spot, (a, b, one, to) => {
        const before = mergeGardenRecords(a, b);
        const after = mergeGardenRecords(before, placePlant(before, one, to));
        if (planted(before).includes(one)) expect(spotsOf(after)[to]).toBe(one);
      }),
      RUNS,
    );
  });

  it('opens version 1', () => {
    const read = readGardenRecord(JSON.stringify(frozen));
    if (!read.ok) throw new Error(read.error.message);
    expect(rewardsOf(read.record)).toMatchObject({ visitors: ['bee'], newcomers: [], choices: 0 });
    expect(spotsOf(read.record)[4]).toBe('tulip');
    expect(read.record).toEqual(frozen);
    const seeds = ['rain', 'paint', 'other'].map((word) => ({ word, language: 'en', growth: 0 }));
    expect(atTallest(read.record, seeds).map(({ growth }) => growth)).toEqual([2, 1, 0]);
  });

  it.each([
    ['null', 'damaged'],
    ['{"version":1', 'damaged'],
    [JSON.stringify({ ...frozen, suns: { 1: -1 } }), 'damaged'],
    [JSON.stringify({ ...frozen, winners: { 1: 'abc' } }), 'damaged'],
    [JSON.stringify({ ...frozen, heights: ['abc'] }), 'damaged'],
    [JSON.stringify({ ...frozen, plants: { tulip: [0.5, 1] } }), 'damaged'],
    ['{"version":2}', 'newer-version'],
  ])('refuses %s', (text, code) => {
    expect(readGardenRecord(text)).toMatchObject({ ok: false, error: { code } });
  });
});
