import { loadWeek, schemeCatalog } from '../../scheme';
import type { Cause } from '../../sounds/causes/explanation';
import type { WordEntry } from '../../words/word-list';
import { TEACHING } from './teaching';

/** A week of the scheme. `words` holds every tier, the easiest first. `year` counts from 0 in its country. */
export type SchemeWeek = {
  id: string;
  year: number;
  title: string;
  rule?: string;
  words: WordEntry[];
  testWords: WordEntry[];
};

const MOST_YEARS_AWAY = 2;

/** America's weeks for American English, and England's for any other. Reviews teach no one thing. */
export async function weeksIn(language: string): Promise<SchemeWeek[]> {
  const region = language.toLowerCase() === 'en-us' ? 'en-US' : 'en-GB';
  const listed = schemeCatalog
    .filter((year) => year.language === region)
    .flatMap(({ weeks }, year) => weeks.map((week) => ({ ...week, year })))
    .filter(({ id }) => !id.includes('-review-'));
  return Promise.all(
    listed.map(async (week) => {
      const tiers = await Promise.all(
        (['support', 'core', 'stretch'] as const).map((tier) => loadWeek(week.id, { tier })),
      );
      const words = tiers.flatMap(({ list }) => list.words);
      return { ...week, rule: tiers[0]?.list.rule, words, testWords: tiers[0]?.testWords ?? [] };
    }),
  );
}

function countHeld({ words, testWords }: SchemeWeek, wanted: readonly string[]): number {
  return wanted.filter((word) => [...words, ...testWords].some((entry) => entry.word === word)).length;
}

const meanLength = (words: readonly string[]): number => words.join('').length / words.length;

/** The year of the week that holds most of these words, or else the year whose words are about as long. */
function yearOf(words: readonly string[], weeks: readonly SchemeWeek[]): number {
  const [fullest] = weeks
    .map((week) => ({ year: week.year, held: countHeld(week, words) }))
    .sort((a, b) => b.held - a.held);
  if (fullest && fullest.held >= words.length / 2) return fullest.year;
  const gap = (year: number): number => {
    const own = weeks.flatMap((week) => (week.year === year ? week.words.map(({ word }) => word) : []));
    return Math.abs(meanLength(own) - meanLength(words));
  };
  return [...new Set(weeks.map(({ year }) => year))].sort((a, b) => gap(a) - gap(b))[0] ?? 0;
}

/** The weeks near the level of the `seen` words, the nearest first. */
export function weeksNear(seen: readonly string[], weeks: readonly SchemeWeek[]): SchemeWeek[] {
  const level = yearOf(seen, weeks);
  // A year back is better than a year on, for a child who is stuck.
  const distance = ({ year }: SchemeWeek): number => (year > level ? year - level + 0.5 : level - year);
  return weeks.filter((week) => distance(week) <= MOST_YEARS_AWAY).sort((a, b) => distance(a) - distance(b));
}

/** The first week that teaches a cause and `suits`, best if it holds the `missed` words. */
export function chooseWeek(
  cause: Cause,
  missed: readonly string[],
  weeks: readonly SchemeWeek[],
  suits: (week: SchemeWeek) => boolean,
): SchemeWeek | undefined {
  // Which letters spell a sound is taught word by word, so its week is the one that has the words.
  const teaches = (week: SchemeWeek): boolean =>
    cause === 'same-sound'
      ? countHeld({ ...week, words: week.words.filter(followsRule) }, missed) >= missed.length / 2
      : !!TEACHING[cause].weeks?.test(week.id);
  return weeks
    .filter((week) => teaches(week) && suits(week))
    .sort((a, b) => countHeld(b, missed) - countHeld(a, missed))[0];
}

/** A week's tricky words are there to be learned by heart. */
export function followsRule({ group }: WordEntry): boolean {
  return !group?.startsWith('tricky');
}
