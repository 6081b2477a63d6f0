import { describe, expect, it } from 'vitest';
import { dayName, dayNumber } from './days';
import droppedMisses from './fixtures/progress-v1-dropped-misses.json';
import { emptyProgress, mergeProgress, type Progress } from './progress';
import { recordAttempt, type Attempt } from './record-attempt';
import { wordStandings, type WordStanding } from './standings';

const day = (offset: number): string => dayName(dayNumber('2026-02-02') + offset);

const TRIES: Record<string, Partial<Attempt>> = {
  r: {},
  m: { correct: false, typed: 'inc' },
  h: { helped: true },
  g: { correct: false, typed: '', helped: true },
  w: { source: 'game' },
};

/** Each group of letters is a day: right, missed, right with help, gave up, or won a game. */
function played(days: string, from = emptyProgress()): Progress {
  const right = { word: 'ink', language: 'en', correct: true, source: 'recall' } as const;
  return days
    .split(' ')
    .flatMap((tries, offset) =>
      [...tries].map((one, at) => ({ ...right, day: day(offset), at, ...TRIES[one] })),
    )
    .reduce(recordAttempt, from);
}

const standing = (progress: Progress): WordStanding => wordStandings(progress, day(30))[0]!;

describe('wordStandings', () => {
  it.each<[string, number, number, number, WordStanding['trouble']]>([
    ['r r r r r r r', 5, 0, 0, undefined],
    ['mr mr mr mr mr', 0, 5, 0, 'missed'],
    ['mr mr mr mr mr r', 1, 5, 0, undefined],
    ['r rm', 1, 1, 0, 'missed'],
    ['r r r r r mr mr mr mr mr mr', 5, 6, 0, 'missed'],
    ['r h', 1, 0, 1, 'helped'],
    ['h h h r', 1, 0, 3, undefined],
    ['gr', 0, 1, 1, 'helped'],
    ['h mr', 0, 1, 1, 'missed'],
    ['mr w', 0, 1, 0, 'missed'],
  ])('after %j gives growth %i, %i misses and %i helps', (days, growth, misses, helps, trouble) => {
    const found = standing(played(days));
    expect(found).toMatchObject({ growth, misses, helps, mayHaveMoreMisses: false });
    expect(found.trouble).toBe(trouble);
  });

  it('does not count a day that had a miss on another device', () => {
    expect(standing(mergeProgress(played('r r r'), played('m m'))).growth).toBe(1);
  });

  it('counts on from the misses that an older line shows, and says that there may be more', () => {
    const older = droppedMisses as Progress;
    expect(standing(older)).toMatchObject({ tries: 10, misses: 1, mayHaveMoreMisses: true, helps: 0 });
    expect(standing(played('m', older))).toMatchObject({ tries: 11, misses: 2, mayHaveMoreMisses: true });
  });
});
