import { expect, test, vi } from 'vitest';
import { checkLesson } from '../../lesson/lesson';
import { loadWeek, schemeCatalog } from '../../scheme';
import { explainSpelling } from '../../sounds/causes/explain-spelling';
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

// Fewer are alike where a week of the scheme sorts them from others.
test.each([
  ['sweeping', 'sweping', /ee/, 13],
  ['after', 'afta', /er/, 13],
  ['jumping', 'juping', /m/, 13],
  ['knocking', 'nocking', /kn/, 5],
  ['jumped', 'jumpt', /ed$/, 5],
  ['rain', 'rane', /ai|ay/, 13],
  ['snake', 'snak', /a.e/, 5],
])('%s, written %s, is retaught with words like %s', async (word, typed, letters, fewest) => {
  const words = wordsOf((await loadWeek('england-year-2-doubling')).list.words);
  const { cause } = explainSpelling(word, typed, { language: 'en-GB' })[0]!;
  const misspellings = [{ word, typed, language: 'en-GB', pupils: ['Al'] }];
  const lesson = checkLesson(await reteachLesson({ cause, pupils: ['Al'], misspellings }, { words }));
  const all = wordsOf([...lesson.list.words, ...lesson.testWords!]);
  expect(lesson.list.words).toHaveLength(10);
  expect(new Set(all).size).toBe(all.length);
  expect(all.filter((other) => letters.test(other)).length).toBeGreaterThanOrEqual(fewest);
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
