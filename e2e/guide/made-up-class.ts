import { encodeHandIn } from '../../packages/core/src/classroom';
import type { Lesson } from '../../packages/core/src/lesson/lesson';
import { playedWeek } from '../../packages/core/test/played-week';

type Slip = (word: string) => string;

const notDoubled: Slip = (word) => word.replace(/(.)\1(?=ing|ed|er|est|y)/, '$1');
const edByEar: Slip = (word) => word.replace(/([pkt])ed$/, '$1t').replace(/ed$/, 'd');
const sometimes =
  (slip: Slip): Slip =>
  (word) =>
    word.length % 2 ? slip(word) : word;
const none: Slip = (word) => word;

/** Each child's group, as its place in the plan, and how she spells. A child with no way of spelling hands nothing in. */
const CHILDREN: [name: string, group: number, slip?: Slip][] = [
  ['Ben Carter', 0, notDoubled],
  ['Cai Evans', 0, none],
  ['Dev Patel', 1, sometimes(notDoubled)],
  ['Ella Ross', 1],
  ['Femi Bello', 1, notDoubled],
  ['Grace Kim', 1, edByEar],
  ['Hana Novak', 2, none],
  ['Isaac Cohen', 2, none],
  ['Jo Walsh', 2],
];

/** She is not among the others, since she plays her week in the browser. */
export const AVA = 'Ava Jones';

export const REGISTER = [AVA, ...CHILDREN.map(([name]) => name)].join('\n');

/** The codes that the others hand in, for the groups' lessons of one week. */
export function handInCodes(lessons: Lesson[], at: number, days: string[]): Promise<string[]> {
  return Promise.all(
    CHILDREN.flatMap(([name, group, slip]) => {
      if (!slip) return [];
      const week = playedWeek(lessons[group], 0);
      const results = week.results.map((result) => {
        const typed = slip(result.word);
        const isMissed = result.source === 'recall' && typed !== result.word;
        return isMissed ? { ...result, typed, correct: false, mistakes: 1 } : result;
      });
      return encodeHandIn({ ...week, name, learnerId: name, at, days, results });
    }),
  );
}
