import { describe, expect, it } from 'vitest';
import { dayName, dayNumber } from './days';
import { dueWords } from './due-words';
import { emptyProgress, type Progress } from './progress';
import { recordAttempt, type Attempt } from './record-attempt';

// The first weeks cross a leap day and a change to summer time.
const day = (offset: number): string => dayName(dayNumber('2028-02-27') + offset);

type Step = [offset: number, change?: Partial<Attempt>];
const MISS = { correct: false };
const WON = { source: 'game' } as const;
const LOST = { source: 'game', correct: false } as const;

function after(...steps: Step[]): Progress {
  const right = { word: 'rain', language: 'en', correct: true, source: 'recall' } as const;
  return steps.reduce(
    (progress, [offset, change], at) =>
      recordAttempt(progress, { ...right, day: day(offset), at, ...change }),
    emptyProgress(),
  );
}

const due = (progress: Progress, words: string[], offset: number, language = 'en'): string[] =>
  dueWords(progress, { language, words: words.map((word) => ({ word })) }, day(offset)).map(
    ({ word }) => word,
  );

/** The first day, from that of the last step, on which "rain" is due. */
function nextDue(...steps: Step[]): number {
  let offset = steps[steps.length - 1]![0];
  while (due(after(...steps), ['rain'], offset).length === 0) offset++;
  return offset;
}

describe('dueWords', () => {
  it('brings a word back after 1, 3, 7, 14 and 30 days, and then every 30', () => {
    const steps: Step[] = [[0]];
    while (steps.length < 8) steps.push([nextDue(...steps)]);
    expect(steps.flat()).toEqual([0, 1, 4, 11, 25, 55, 85, 115]);
  });

  it.each<[string, Step[], number]>([
    ['repeats within a day do not advance it', [[0], [0], [0]], 1],
    ['a miss stays due', [[0], [1], [4, MISS]], 4],
    ['a miss put right comes back the next day', [[0], [1], [4, MISS], [4]], 5],
    ['a miss after a right spelling comes back the next day', [[0], [1], [4], [4, MISS]], 5],
    ['a miss starts the gaps again', [[0], [1], [4, MISS], [5]], 6],
    ['a word that needed help comes back the next day', [[0], [1], [4, { helped: true }]], 5],
    ['help starts the gaps again', [[0], [1], [4, { helped: true }], [5]], 6],
    ['a won game leaves a new word due', [[0, WON]], 0],
    ['a won game does not advance it', [[0], [1, WON], [2, WON]], 2],
    ['a lost game makes it due', [[0], [1], [2, LOST]], 2],
    ['a lost game does not start the gaps again', [[0], [1], [2, LOST], [3]], 10],
    ['a right spelling under a clock years ahead does not hide it', [[3000], [0]], 1],
    ['a miss under a clock years ahead does not hold it back', [[3000, MISS], [0], [1]], 4],
  ])('%s', (_, steps, expected) => {
    expect(nextDue(...steps)).toBe(expected);
  });

  it('puts the longest overdue first, and new words last in their own order', () => {
    const progress = after([0, { word: 'old' }], [5, { word: 'lost', ...LOST }], [3], [9, { word: 'done' }]);
    expect(due(progress, ['zoo', 'done', 'lost', 'rain', 'ant', 'old'], 9)).toEqual([
      'old',
      'rain',
      'lost',
      'zoo',
      'ant',
    ]);
  });

  it('puts a word that was missed and put right before others due on the same day', () => {
    expect(due(after([0, { word: 'sun' }], [0, MISS], [0]), ['sun', 'rain'], 1)).toEqual(['rain', 'sun']);
  });

  it('carries progress between regions, capitals, Unicode forms and apostrophes, but not languages', () => {
    const progress = after([0, { language: 'en-GB' }], [0, { word: 'cafe\u0301' }], [0, { word: 'don’t' }]);
    expect(due(progress, ['RAIN', 'café', 'cafe', "don't"], 0, 'en-US')).toEqual(['cafe']);
    expect(due(progress, ['café'], 0, 'fr')).toEqual(['café']);
  });

  it('treats the names of object properties as ordinary words', () => {
    const words = ['constructor', '__proto__', 'toString'];
    const progress = after([0, { word: '__proto__' }]);
    expect(due(JSON.parse(JSON.stringify(progress)), words, 0)).toEqual(['constructor', 'toString']);
  });

  it('takes plain strings, and has nothing due in an empty list', () => {
    expect(dueWords(after([0]), ['rain', 'sun'], day(0))).toEqual([{ word: 'sun' }]);
    expect(dueWords(after([0]), [], day(0))).toEqual([]);
  });
});
