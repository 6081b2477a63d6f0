import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dayName, dayNumber } from './days';
import { emptyProgress, mergeProgress, type Progress } from './progress';
import { readProgress } from './read-progress';
import { recordAttempt, type Attempt } from './record-attempt';
import { wordStandings } from './standings';

const START = dayNumber('2026-01-01');
const TODAY = dayName(START + 40);
const RUNS = { seed: 6, numRuns: 100 };

const record = (attempts: Attempt[], from = emptyProgress()): Progress =>
  attempts.reduce(recordAttempt, from);

// Few words and many attempts, so that most histories have had detail dropped.
const attempt: fc.Arbitrary<Attempt> = fc.record({
  word: fc.constantFrom('rain', 'Rain', '__proto__'),
  language: fc.constantFrom('en', 'en-GB'),
  correct: fc.constantFrom(true, true, false),
  source: fc.constantFrom('recall', 'recall', 'recall', 'game'),
  typed: fc.constantFrom('', 'rane', 'rian', 'ran', 'r|n', '%7C'),
  helped: fc.constantFrom(false, false, false, false, true),
  day: fc.nat(14).map((day) => dayName(START + day)),
  at: fc.nat(50),
});
const attempts = fc.array(attempt, { maxLength: 40, size: 'max' });

/** One word, on more days than are kept. */
const overMonths = fc.array(
  fc.tuple(attempt, fc.nat(60)).map(([one, day]) => ({ ...one, word: 'rain', day: dayName(START + day) })),
  { maxLength: 40, size: 'max' },
);

/** Three devices that share a past and then go their own ways. */
const devices = fc
  .constantFrom(attempts, overMonths)
  .chain((some) => fc.tuple(some, some, some, some))
  .map(([past, ...own]) => own.map((more) => record(more, record(past))) as [Progress, Progress, Progress]);

/** The due day, worked out from every attempt with nothing dropped. */
function dueFromAll(all: Attempt[]): string {
  const days = (source: string, correct: boolean): number[] =>
    all.filter((one) => one.source === source && one.correct === correct).map(({ day }) => dayNumber(day));
  const helped = all.filter((one) => one.source === 'recall' && one.helped).map(({ day }) => dayNumber(day));
  let [due, step] = [START + 40, 0];
  for (let day = START; day <= START + 14; day++) {
    const right = days('recall', true).includes(day);
    const missed = [...days('recall', false), ...helped].includes(day);
    step = missed ? 0 : step + +right;
    if (missed || days('game', false).includes(day)) due = day + +right;
    else if (right) due = day + ([1, 3, 7, 14][step - 1] ?? 30);
  }
  return dayName(due);
}

describe('mergeProgress', () => {
  it('gives the same text in any order, grouping or repetition', () => {
    const property = fc.property(devices, ([a, b, c]) => {
      const all = mergeProgress(mergeProgress(a, b), c);
      expect(mergeProgress(a, mergeProgress(b, c))).toEqual(all);
      expect(mergeProgress(mergeProgress(c, a), b)).toEqual(all);
      expect(mergeProgress(b, a)).toEqual(mergeProgress(a, b));
      expect(mergeProgress(all, b)).toEqual(all);
      expect(mergeProgress(a, a)).toEqual(a);
      expect(mergeProgress(emptyProgress(), a)).toEqual(a);
      expect(readProgress(JSON.stringify(all))).toEqual({ ok: true, progress: all });
    });
    fc.assert(property, RUNS);
  });

  it("loses no word's standing, however attempts and merges are interleaved", () => {
    const step = fc.tuple(attempt, fc.nat(2), fc.option(fc.nat(2), { freq: 2 }));
    const property = fc.property(fc.array(step, { maxLength: 100, size: 'max' }), (steps) => {
      const held = [emptyProgress(), emptyProgress(), emptyProgress()];
      for (const [one, device, from] of steps) {
        held[device] = recordAttempt(mergeProgress(held[device]!, held[from ?? device]!), one);
      }
      const standings = wordStandings(held.reduce(mergeProgress), TODAY);
      expect(standings).toHaveLength(new Set(steps.map(([{ word }]) => word.toLowerCase())).size);
      for (const { word, dueDay, growth, tries, misses } of standings) {
        const all = steps.map(([one]) => one).filter((one) => one.word.toLowerCase() === word.toLowerCase());
        const spelled = all.filter(({ source }) => source === 'recall');
        expect(dueDay).toBe(dueFromAll(all));
        const spoiled = spelled.filter((one) => !one.correct || one.helped).map(({ day }) => day);
        const clean = new Set(spelled.map(({ day }) => day).filter((day) => !spoiled.includes(day)));
        expect(growth).toBe(Math.min(5, clean.size));
        expect(misses).toBeLessThanOrEqual(spelled.filter((one) => !one.correct).length);
        expect(tries).toBeLessThanOrEqual(spelled.length);
      }
    });
    fc.assert(property, RUNS);
  });

  it('counts the tries made at home and at school once each', () => {
    const on = (...days: number[]): Attempt[] =>
      days.map((at) => ({
        word: 'rain',
        language: 'en',
        correct: true,
        source: 'recall',
        day: dayName(START + at),
        at,
      }));
    const shared = record(on(0, 1, 2, 3, 4, 5, 6));
    const merged = mergeProgress(record(on(7, 9, 11), shared), record(on(8, 10), shared));
    expect(wordStandings(merged, TODAY)[0]?.tries).toBe(12);
    expect(wordStandings(record(on(12), merged), TODAY)[0]?.tries).toBe(13);
  });

  it('refuses what is not progress', () => {
    for (const other of [null, {}, { version: 2, words: [] }, { version: 1, words: [7] }]) {
      expect(() => mergeProgress(emptyProgress(), other as never)).toThrow(
        expect.objectContaining({ code: 'invalid-progress' }),
      );
    }
  });
});

describe('recordAttempt', () => {
  it('changes nothing when attempts are recorded a second time', () => {
    const property = fc.property(attempts, (all) => {
      const once = record(all);
      expect(record(all, once)).toEqual(once);
    });
    fc.assert(property, RUNS);
  });

  it('counts every try made in order, and stays small', () => {
    const many = Array.from({ length: 2000 }, (_, at): Attempt => {
      const day = dayName(START + (at >> 2));
      return {
        word: 'rain',
        language: 'en',
        correct: at % 3 > 0,
        source: 'recall',
        typed: `r${at}`,
        day,
        at,
      };
    });
    const progress = record(many);
    expect(wordStandings(progress, TODAY)).toMatchObject([
      { tries: 2000, misspellings: ['r1998', 'r1995', 'r1992'] },
    ]);
    expect(JSON.stringify(progress).length).toBeLessThan(120);
  });

  const valid: Attempt = { word: 'a', language: 'en', correct: true, source: 'recall', day: TODAY, at: 1 };

  it('leaves its argument alone', () => {
    const before = Object.freeze({ version: 1 as const, words: Object.freeze([]) });
    expect(recordAttempt(before, valid).words).toHaveLength(1);
  });

  it.each([
    [{ word: ' ' }, 'invalid-attempt'],
    [{ correct: 'yes' }, 'invalid-attempt'],
    [{ source: 'guess' }, 'invalid-attempt'],
    [{ at: NaN }, 'invalid-attempt'],
    [{ typed: 3 }, 'invalid-attempt'],
    [{ helped: 'yes' }, 'invalid-attempt'],
    [{ day: '2026-02-30' }, 'invalid-day'],
    [{ day: '1/2/2026' }, 'invalid-day'],
  ])('refuses %o', (change, code) => {
    expect(() => recordAttempt(emptyProgress(), { ...valid, ...change } as Attempt)).toThrow(
      expect.objectContaining({ code }),
    );
  });
});
