import { expect, test, vi } from 'vitest';
import { checkLesson } from '../../lesson/lesson';
import { loadWeek, schemeCatalog } from '../../scheme';
import { CAUSES, type Cause } from '../../sounds/causes/explanation';
import { reteachLesson } from './reteach-lesson';
import { TEACHING } from './teaching';
import { isReteachTitle } from './title';

vi.setConfig({ testTimeout: 60_000 });

const missed = (cause: Cause, words: string[], language = 'en-GB') => ({
  cause,
  pupils: ['Al'],
  misspellings: words.map((word) => ({ word, typed: 'x', language, pupils: ['Al'] })),
});
const wordsOf = (entries: readonly { word: string }[] = []) => entries.map(({ word }) => word);

test.each([
  ['double-before-ending', 'england-year-2-doubling', 'england-year-2-doubling'],
  ['double-before-ending', 'us-grade-2-drop-e', 'us-grade-2-doubling'],
  ['same-sound', 'england-year-1-ai-ay', 'england-year-1-ai-ay'],
  ['drop-e', 'england-year-2-ey', 'england-year-2-drop-e'],
] as const)('%s, in %s, is retaught from %s', async (cause, setId, taughtId) => {
  const [set, taught] = [await loadWeek(setId), await loadWeek(taughtId)];
  const seen = wordsOf([...set.list.words, ...set.testWords!]);
  const own = seen.slice(0, 2);
  const { list, steps, testWords } = await reteachLesson(missed(cause, own, set.list.language), {
    words: seen,
  });
  expect(list.rule).toBe(taught.list.rule);
  expect(wordsOf(list.words).slice(0, 2)).toEqual(own);
  expect(list.words.length).toBeGreaterThan(6);
  expect(list.words.filter(({ sentence, focus }) => !sentence || !focus)).toEqual([]);
  expect(steps[0]!.game).toBe('sort');
  expect(testWords!.length).toBeGreaterThan(0);
  expect(wordsOf(testWords).filter((word) => [...seen, ...wordsOf(list.words)].includes(word))).toEqual([]);
});

test.each(CAUSES)('%s makes a lesson in any language', async (cause) => {
  for (const language of ['en', 'en-US', 'es', 'cy']) {
    const lesson = await reteachLesson(missed(cause, ['zorbing', 'cat', 'cat'], language));
    expect(wordsOf(checkLesson(lesson).list.words).slice(0, 2)).toEqual(['cat', 'zorbing']);
    expect(lesson.list.language).toBe(language);
    expect(!!lesson.list.rule).toBe(language.startsWith('en'));
    expect(isReteachTitle(lesson.list.title!)).toBe(true);
  }
});

test("each cause's pattern finds a week of the scheme", () => {
  const ids = schemeCatalog.flatMap(({ weeks }) => weeks.map(({ id }) => id));
  const patterns = Object.values(TEACHING).flatMap(({ weeks }) => weeks ?? []);
  expect(patterns.filter((pattern) => !ids.some((id) => pattern.test(id)))).toEqual([]);
});

test('a wrong call names its cause', async () => {
  await expect(reteachLesson('order' as never)).rejects.toMatchObject({ code: 'invalid-cause' });
});
