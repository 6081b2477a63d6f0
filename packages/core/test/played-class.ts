import type { HandIn } from '../src/lesson/hand-in';
import { resumeRandom, seedRandom } from '../src/random/random';
import { loadWeek } from '../src/scheme';
import { likelyMistakes } from '../src/sounds';
import type { RoundResult } from '../src/words/round-result';
import { misspell, playedWeek } from './played-week';

/**
 * A class's hand-ins for a week of the scheme, with up to 18 words. Children miss from none to half of their words. Half
 * of the misses are a word's likely mistakes, and half are slips at random.
 */
export async function playedClass(weekId: string, size: number): Promise<HandIn[]> {
  const tiers = await Promise.all(
    (['core', 'stretch', 'support'] as const).map((tier) => loadWeek(weekId, { tier })),
  );
  const lesson = await loadWeek(weekId);
  const { testWords = [] } = lesson;
  const entries = new Map(tiers.flatMap(({ list }) => list.words).map((entry) => [entry.word, entry]));
  const words = [...entries.values()].slice(0, 18 - testWords.length);
  const perfect = playedWeek({ ...lesson, list: { ...lesson.list, words } }, 0);
  const { language } = perfect;
  const likely = new Map(
    [...words, ...testWords].map(({ word, focus = word }) => [
      word,
      likelyMistakes(focus, { language }).map((letters) =>
        focus.replace(/\[.*?\]/, letters).replace(/[[\]]/g, ''),
      ),
    ]),
  );
  const random = resumeRandom(seedRandom(weekId));
  return Array.from({ length: size }, (_, child) => {
    const share = random.fraction() / 2;
    const results = perfect.results.map((result): RoundResult => {
      if (result.source !== 'recall' || random.fraction() >= share) return result;
      const usual = likely.get(result.word) ?? [];
      const typed = usual.length > 0 && random.below(2) ? random.pick(usual) : misspell(result.word, random);
      return { ...result, correct: false, typed, mistakes: 1 };
    });
    const days = perfect.days.slice(random.below(5));
    return { ...perfect, learnerId: `id${child}`, name: `Pupil ${child + 1}`, days, results };
  });
}
