import { expect, it } from 'vitest';
import { dayName, dayNumber } from '../progress/days';
import { emptyProgress } from '../progress/progress';
import { recordAttempt } from '../progress/record-attempt';
import { resumeRandom, seedRandom } from '../random/random';
import { countSuns, earn } from './earn';
import { ladder } from './ladder';
import { emptyGardenRecord } from './record';

const WEEKS = 38;
const MONDAY = dayNumber('2026-09-07');
const CHANCE_OF_RIGHT = 0.75;

/** She spells the week's new words once on each of her days, and reviews none. It gives the day of each reward. */
function schoolYear(words: number, weekdays: number[]) {
  const random = resumeRandom(seedRandom(19));
  let record = emptyGardenRecord();
  const days: number[] = [];
  for (let week = 0; week < WEEKS; week++) {
    // No word returns in a later week, so the record alone need remember the earlier ones.
    let progress = emptyProgress();
    for (const day of weekdays.map((weekday) => week * 7 + weekday)) {
      for (let at = 0; at < words; at++) {
        const attempt = { word: `w${week}x${at}`, language: 'en', day: dayName(MONDAY + day), at };
        progress = recordAttempt(progress, {
          ...attempt,
          source: 'recall',
          correct: random.fraction() < CHANCE_OF_RIGHT,
        });
      }
      record = earn(record, progress);
      const suns = countSuns(record);
      for (const reward of ladder().slice(days.length)) if (reward.suns <= suns) days.push(day + 1);
    }
  }
  return {
    firstDay: days[0],
    inFourWeeks: days.filter((day) => day <= 28).length,
    inYear: days.length,
    longestWait: Math.max(...[...days, WEEKS * 7].map((day, index) => day - (days[index - 1] ?? 0))),
    suns: countSuns(record),
    characters: JSON.stringify(record).length,
  };
}

// docs/maintainers/rules.md gives these figures.
it('lasts a year for a child with 6 words a week on two days', () => {
  expect(schoolYear(6, [0, 3])).toMatchInlineSnapshot(`
    {
      "characters": 3372,
      "firstDay": 1,
      "inFourWeeks": 5,
      "inYear": 18,
      "longestWait": 28,
      "suns": 328,
    }
  `);
});

it('lasts a year for a child with 20 words a week on five days', () => {
  expect(schoolYear(20, [0, 1, 2, 3, 4])).toMatchInlineSnapshot(`
    {
      "characters": 6537,
      "firstDay": 1,
      "inFourWeeks": 10,
      "inYear": 39,
      "longestWait": 10,
      "suns": 950,
    }
  `);
});
