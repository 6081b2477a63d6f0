import { listIdOf } from '../src/activity/list-id';
import type { HandIn } from '../src/lesson/hand-in';
import type { Lesson } from '../src/lesson/lesson';
import { resumeRandom, seedRandom, type Random } from '../src/random/random';
import { loadWeek, schemeCatalog } from '../src/scheme';
import type { RoundResult } from '../src/words/round-result';

/** Every week of the scheme at its hardest tier, filled up to 15 words from its other tiers and the weeks after it. */
export async function weeksOf15(): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  for (const { weeks } of schemeCatalog) {
    const year = await Promise.all(weeks.map(({ id }) => loadWeek(id, { tier: 'stretch' })));
    year.forEach((lesson, at) => {
      const pool = [...year.slice(at), ...year].slice(0, 4).flatMap(({ list }) => list.words);
      const words = [...new Map(pool.map((entry) => [entry.word, entry])).values()].slice(0, 15);
      lessons.push({ ...lesson, list: { ...lesson.list, words } });
    });
  }
  return lessons;
}

/** One slip, or in a third of the words two: a letter lost, doubled or changed, anywhere in the word. */
export function misspell(word: string, random: Random): string {
  const slip = (text: string): string => {
    const at = random.below(text.length);
    const put = random.pick(['', text.charAt(at).repeat(2), random.pick([...'aeiouycksdtf'])]);
    return text.slice(0, at) + put + text.slice(at + 1);
  };
  const typed = random.below(3) === 0 ? slip(slip(word)) : slip(word);
  return typed === word ? `${word}e` : typed;
}

/** A child's week, in which she misses `share` of her rounds. The sort and the test come in an order of their own. */
export function playedWeek({ list, steps, testWords = [] }: Lesson, share: number): HandIn {
  const random = resumeRandom(seedRandom(list.title));
  const { language, title = '' } = list;
  const results = steps.flatMap(({ game }) => {
    const entries = game === 'test' ? [...list.words, ...testWords] : list.words;
    return (game === 'sort' || game === 'test' ? random.shuffled(entries) : entries).map(
      ({ word }): RoundResult => {
        const correct = random.fraction() >= share;
        const round = { game, word, language, correct, hints: 0 };
        if (game === 'sort') return { ...round, source: 'game', mistakes: Number(!correct) };
        if (game === 'tiles' || game === 'flower') {
          const mistakes = random.below(3) + (correct ? 0 : 4);
          return { ...round, source: 'game', mistakes, hints: Number(random.fraction() < share / 2) };
        }
        const typed = correct ? word : misspell(word, random);
        return { ...round, source: 'recall', typed, mistakes: correct ? 0 : 1 + random.below(2) };
      },
    );
  });
  return {
    learnerId: 'k3x9q2mz7w',
    name: 'Isabella Nguyen',
    listId: listIdOf(list),
    title,
    language,
    at: Date.UTC(2027, 0, 15, 14, 5, 33, 127),
    days: ['2027-01-11', '2027-01-12', '2027-01-13', '2027-01-14', '2027-01-15'],
    results,
    testWords: testWords.map(({ word }) => word),
  };
}
