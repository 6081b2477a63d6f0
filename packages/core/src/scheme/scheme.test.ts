import { describe, expect, it } from 'vitest';
import { blankWord, decodeActivity, encodeActivity, splitFocus } from '../index';
import { sortBeds } from '../games/sort/beds';
import { findSentences, loadTeacherNote, loadWeek, schemeCatalog } from './index';

const TIERS = ['support', 'core', 'stretch'] as const;
const DOUBLING = 'england-year-2-doubling';
const wordsOf = (entries: readonly { word: string }[] = []) => entries.map(({ word }) => word);

describe('schemeCatalog', () => {
  it('lists the years, youngest first, without their words', () => {
    expect(schemeCatalog.map(({ id }) => id)).toEqual([
      ...[1, 2, 3, 4, 5, 6].map((year) => `england-year-${year}`),
      ...['k', 1, 2].map((grade) => `us-grade-${grade}`),
    ]);
    expect(schemeCatalog[1]?.weeks).toContainEqual({ id: DOUBLING, title: 'Doubling the last letter' });
  });
});

describe('loadWeek', () => {
  it('gives a lesson of the core words, with contrasts', async () => {
    const { list, steps, testWords } = await loadWeek(DOUBLING);
    expect(list).toMatchObject({ title: 'Doubling the last letter', language: 'en-GB' });
    expect(wordsOf(list.words)).toEqual(expect.arrayContaining(['hopping', 'hoping', 'jumping']));
    expect(list.words).toContainEqual({
      word: 'hopping',
      focus: 'ho[pp]ing',
      group: 'double it',
      sentence: 'The rabbit is hopping across the grass.',
    });
    expect(steps.map(({ game }) => game)).toEqual(['sort', 'tiles', 'flower', 'practice', 'test']);
    expect(testWords).toHaveLength(3);
  });

  it('changes only the words for another tier, so that a child cannot tell which it is', async () => {
    const core = await loadWeek(DOUBLING);
    const support = await loadWeek(DOUBLING, { tier: 'support' });
    expect(wordsOf(support.list.words)).not.toEqual(wordsOf(core.list.words));
    expect({ ...support, list: { ...support.list, words: core.list.words } }).toEqual(core);
  });

  it.each(schemeCatalog)(
    'starts only the youngest on pictures, tiles and fewer keys: $title',
    async (year) => {
      const isYoungest = ['england-year-1', 'us-grade-k'].includes(year.id);
      for (const { id } of year.weeks) {
        const { list, steps, settings } = await loadWeek(id);
        expect(steps[0]?.game).toBe(isYoungest ? 'tiles' : 'sort');
        expect(settings).toEqual(isYoungest ? { fewerKeys: true, readAloud: 'always' } : undefined);
        if (isYoungest)
          expect(list.words.map(({ emoji }) => (emoji ? 'P' : '-')).join(''), id).toMatch(/^P*-*$/);
      }
    },
  );

  it('gives each caller its own copy', async () => {
    (await loadWeek(DOUBLING)).list.words[0]!.word = 'changed';
    expect(wordsOf((await loadWeek(DOUBLING)).list.words)).not.toContain('changed');
  });

  it.each(['england-year-2', 'constructor', '', undefined])('refuses the id %j', async (id) => {
    await expect(loadWeek(id as string)).rejects.toMatchObject({
      name: 'LearnEmError',
      code: 'unknown-week',
    });
    await expect(loadTeacherNote(id as string)).rejects.toMatchObject({ code: 'unknown-week' });
  });

  it('refuses an unknown tier', async () => {
    await expect(loadWeek(DOUBLING, { tier: 'hard' as 'core' })).rejects.toMatchObject({
      code: 'invalid-option',
    });
  });

  it.each(schemeCatalog)(
    'gives weeks of $title that can be sorted, and played from a short link',
    async ({ weeks }) => {
      for (const { id } of weeks) {
        for (const tier of TIERS) {
          const { list, testWords = [] } = await loadWeek(id, { tier });
          const groups = new Set(list.words.map(({ group }) => group));
          expect(
            sortBeds(list).beds.map(({ name }) => name),
            `${id}, ${tier}`,
          ).toEqual([...groups]);
          const words = [...list.words, ...testWords];
          const code = await encodeActivity({ game: 'practice', list: { ...list, words } });
          expect(code.length, `${id}, ${tier}`).toBeLessThanOrEqual(1920);
          expect(await decodeActivity(code)).toMatchObject({
            ok: true,
            activity: { list: { ...list, words } },
          });
          for (const entry of words) {
            expect(splitFocus(entry), entry.word).toBeDefined();
            expect(blankWord(entry.sentence!, entry.word), entry.word).not.toBe(entry.sentence);
          }
        }
      }
    },
  );
});

it("loadTeacherNote gives a week's note", async () => {
  expect(await loadTeacherNote(DOUBLING)).toContain('Set hopping beside hoping');
});

describe('findSentences', () => {
  it('answers in order, from the scheme and the packs, with a gap for an unknown word', async () => {
    expect(await findSentences(['swimming', 'zzxq', 'apple', 'constructor'])).toEqual([
      { word: 'swimming', sentence: 'We go swimming in the pool.', emoji: '🏊' },
      undefined,
      { word: 'apple', sentence: 'I bit into a red apple from the tree.', emoji: '🍎' },
      undefined,
    ]);
  });

  it('forgives capitals and a curly apostrophe, but tells May from may', async () => {
    const [monday, wont, month, verb] = await findSentences(['monday', 'won’t', 'May', 'may']);
    expect(monday).toEqual({ word: 'monday', sentence: 'The school week starts on Monday.' });
    expect(blankWord(wont!.sentence!, wont!.word)).not.toContain('won');
    expect(month?.sentence).toContain('April');
    expect(verb?.sentence).toContain('Please');
  });

  it("never gives the other country's English", async () => {
    expect((await findSentences(['ash'], { language: 'en-US' }))[0]?.sentence).toContain('gray');
    expect((await findSentences(['ash'], { language: 'en-GB' }))[0]?.sentence ?? '').not.toContain('gray');
  });

  it("prefers the list's own country", async () => {
    expect((await findSentences(['football'], { language: 'en-US' }))[0]?.emoji).toBe('🏈');
    expect((await findSentences(['football'], { language: 'en-GB' }))[0]?.sentence).toContain('goal');
  });

  it('has words that teachers set and no week holds', async () => {
    expect((await findSentences(['patted']))[0]?.sentence).toBe('I patted the dog gently on the head.');
  });

  it('finds nothing for another language', async () => {
    expect(await findSentences(['pain', 'chat'], { language: 'fr' })).toEqual([undefined, undefined]);
  });

  it('refuses what is not a list of text', async () => {
    await expect(findSentences('cat' as never)).rejects.toMatchObject({ code: 'invalid-list' });
  });
});
