import { expect, it } from 'vitest';
import { resumeRandom } from '../random/random';
import { dayName, dayNumber } from './days';
import { emptyProgress } from './progress';
import { recordAttempt } from './record-attempt';
import { wordStandings } from './standings';

it('fits 30 children with 1,000 well-practised words each in 5 MB of UTF-16', () => {
  const random = resumeRandom(6);
  const madeUp = (): string => Array.from({ length: 7 }, () => random.pick([...'abcdefghijklmnop'])).join('');
  let progress = emptyProgress();
  for (let count = 0; count < 1000; count++) {
    const word = madeUp();
    let day = dayNumber('2026-09-01') + random.below(200);
    const add = (correct: boolean, source: 'recall' | 'game' = 'recall'): void => {
      const at = Date.parse(dayName(day)) + (correct ? 5e7 : 3e7) + random.below(1e7);
      progress = recordAttempt(progress, {
        word,
        language: 'en',
        correct,
        source,
        typed: madeUp(),
        day: dayName(day),
        at,
      });
    };
    // Every word fills its history: a lost game, four misspellings, and nine right days.
    add(false, 'game');
    for (const [step, gap] of [1, 1, 1, 1, 1, 3, 7, 14, 30].entries()) {
      if (step < 4) add(false);
      add(true);
      day += gap + random.below(3);
    }
  }
  const full = wordStandings(progress, '2028-01-01').filter(
    ({ tries, growth, misspellings }) => tries === 13 && growth === 5 && misspellings.length === 3,
  );
  expect(full).toHaveLength(1000);
  expect(JSON.stringify(progress).length * 2 * 30).toBeLessThan(5_000_000);
});
