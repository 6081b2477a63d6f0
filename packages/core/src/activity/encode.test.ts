import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Activity } from './activity';
import { decodeActivity } from './decode';
import { encodeActivity } from './encode';
import { optionsOfGame } from '../games/catalog';

const text = fc.string({ unit: 'binary', maxLength: 40 });
const entry = fc.record(
  {
    word: text.map((rest) => `a ${rest}`.slice(0, 15)),
    level: fc.constantFrom('easy', 'medium', 'hard'),
    clue: text,
    sentence: text,
    emoji: text,
  },
  { requiredKeys: ['word'] },
);
const anyActivity = fc.constantFrom('flower', 'practice', 'snake', 'frog').chain((game) => {
  const options = optionsOfGame(game).map(([name, { values }]) => [name, fc.constantFrom(...values)]);
  return fc.record(
    {
      game: fc.constant(game),
      list: fc.record(
        {
          title: text,
          language: fc.constantFrom('en', 'pt-BR'),
          words: fc.array(entry, { minLength: 1 }),
          rule: text.filter(Boolean),
        },
        { requiredKeys: ['language', 'words'] },
      ),
      options: fc.record(Object.fromEntries(options), { requiredKeys: [] }),
    },
    { requiredKeys: ['game', 'list'] },
  );
}) as fc.Arbitrary<Activity>;

const cat = { language: 'en', words: [{ word: 'cat' }] };

const longList = (sentence: string): Activity => ({
  game: 'flower',
  list: {
    language: 'el',
    words: Array.from({ length: 10_000 }, (_, i) => ({ word: `λέξη ${i}`, sentence })),
  },
});

test('any activity comes back whole, from a code that is safe in a link', async () => {
  await fc.assert(
    fc.asyncProperty(anyActivity, async (activity) => {
      const code = await encodeActivity(activity);
      expect(code).toMatch(/^[\w-]+[\da-z]$/);
      expect(await decodeActivity(code)).toEqual({ ok: true, activity });
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('the longest list comes back whole', async () => {
  const activity = longList('Μια μικρή πρόταση για τη λέξη.');
  expect(await decodeActivity(await encodeActivity(activity))).toEqual({ ok: true, activity });
});

test("another game's options are left out", async () => {
  const code = await encodeActivity({
    game: 'snake',
    list: cat,
    options: { figure: 'gallows', speed: 'slow' },
  });
  expect(await decodeActivity(code)).toEqual({
    ok: true,
    activity: { game: 'snake', list: cat, options: { speed: 'slow' } },
  });
});

test.each([
  ['unknown-game', { game: 'chess', list: cat }],
  ['unknown-game', undefined],
  ['invalid-list', { game: 'flower' }],
  ['invalid-list', { game: 'flower', list: { words: cat.words } }],
  ['invalid-list', { game: 'flower', list: { ...cat, rule: 'a'.repeat(301) } }],
  ['empty-list', { game: 'flower', list: { language: 'en', words: [{ word: '123' }] } }],
  ['invalid-option', { game: 'flower', list: cat, options: { maxWrongGuesses: 13 } }],
  ['too-large', longList('α'.repeat(150))],
])('no link is made that would not open: %s', async (code, activity) => {
  await expect(encodeActivity(activity as Activity)).rejects.toMatchObject({ code });
});
