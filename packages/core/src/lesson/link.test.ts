import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { checkActivity } from '../activity/activity';
import { decodeActivity } from '../activity/decode';
import { fromDocument, type ActivityDocument } from '../activity/document';
import { encodeActivity } from '../activity/encode';
import { seal } from '../activity/seal';
import { LESSON_KIND, unseal } from '../activity/unseal';
import { gameNamed } from '../games/catalog';
import { dictionary } from '../packs';
import { loadWeek, schemeCatalog } from '../scheme';
import { decodeLesson } from './decode';
import { encodeLesson } from './encode';
import type { Lesson } from './lesson';

const frozen: { code: string; lesson: Lesson }[] = JSON.parse(
  readFileSync(new URL('fixtures/lesson-links-v1.json', import.meta.url), 'utf8'),
);
const { code, lesson } = frozen[1]!;

const forge = (document: unknown, kind = 'lesson') =>
  seal(kind, deflateSync(strToU8(JSON.stringify(document))));
const withSteps = (steps: unknown, ...rest: unknown[]) => ['en', 0, 0, [['rain']], 0, 0, steps, ...rest];

async function faultOf(link: string) {
  const result = await decodeLesson(link);
  return result.ok ? 'opened' : result.error.code;
}

test.each(frozen)('frozen lesson link %# still opens, and is still written the same', async (one) => {
  expect(await decodeLesson(one.code)).toStrictEqual({ ok: true, lesson: one.lesson });
  expect(await encodeLesson(one.lesson)).toBe(one.code);
});

test.each(frozen)('a player that knows only activities calls frozen link %# newer', ({ code }) => {
  // The first release reads every link this way, whatever its kind.
  const read = unseal(code, true, (document: ActivityDocument, game) =>
    checkActivity(fromDocument(game, document)),
  );
  expect(read).toMatchObject({ ok: false, error: { code: 'newer-version' } });
  expect(gameNamed(LESSON_KIND)).toBeUndefined();
});

test('a whole link opens after mail has wrapped it', async () => {
  const link = `https://school.example/play.html#${code.replace(/.{40}/g, '$&\r\n')}.`;
  expect(await decodeLesson(link)).toStrictEqual({ ok: true, lesson });
});

test("a bad lesson link gets the same words as a bad activity's", async () => {
  const other = await encodeActivity({ game: 'flower', list: lesson.list });
  const spoil = [
    () => '',
    (text: string) => text.slice(0, -20),
    (text: string) => text.slice(0, 40) + (text[40] === 'a' ? 'b' : 'a') + text.slice(41),
    (text: string) => text.replace('v1', 'v2'),
    (text: string) => text + 'a'.repeat(3_000_000),
  ];
  for (const change of spoil)
    expect(await decodeLesson(change(code))).toEqual(await decodeActivity(change(other)));
  expect(await Promise.all(spoil.map((change) => faultOf(change(code))))).toEqual([
    'no-activity',
    'cut-short',
    'damaged',
    'newer-version',
    'too-large',
  ]);
});

test('it is cut short wherever it is cut', async () => {
  for (let length = 1; length < code.length; length++) {
    expect(await faultOf(code.slice(0, length))).toBe('cut-short');
  }
});

test("each reader names the other's link", async () => {
  expect(await decodeActivity(code)).toMatchObject({ error: { code: 'wrong-kind' } });
  expect(await faultOf(await encodeActivity({ game: 'test', list: lesson.list }))).toBe('wrong-kind');
});

test.each([
  ['a step in a later game', withSteps([['flower'], ['crossword']]), 'newer-version'],
  ['a later field and option', withSteps([['flower', { later: 1 }]], 0, 0, 'later'), 'opened'],
  ['no steps', withSteps([]), 'damaged'],
  ['a step with no game', withSteps([[]]), 'damaged'],
  ['a day that is not in the calendar', withSteps([['test']], 0, '2027-02-30'), 'damaged'],
  ['a test word that is too long', withSteps([['test']], [['a'.repeat(61)]]), 'too-large'],
])('%s', async (_, document, fault) => {
  expect(await faultOf(forge(document))).toBe(fault);
});

test('a link that names some other site as its form still plays, without the form', async () => {
  const document = ['en', 0, 0, [['rain']], 0, 'https://forms.example/?entry.1=CODE', [['test']]];
  expect(await decodeLesson(forge(document))).toStrictEqual({
    ok: true,
    lesson: { list: { language: 'en', words: [{ word: 'rain' }] }, steps: [{ game: 'test' }] },
  });
});

test('no document makes it reject', async () => {
  const parts = fc.array(fc.jsonValue({ maxDepth: 3 }), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(parts, async ([steps, ...rest]) => {
      expect(await faultOf(forge(withSteps(steps, ...rest)))).toMatch(/^(damaged|newer-version|opened)$/);
    }),
    { seed: 17 },
  );
});

test.each([
  [{ steps: [] }, 'invalid-lesson'],
  [{ steps: ['flower'] }, 'invalid-lesson'],
  [{ steps: [{ game: 'chess' }] }, 'unknown-game'],
  [{ steps: [{ game: 'flower', options: { theme: 'pink' } }] }, 'invalid-option'],
  [{ testFrom: '8/1/2027' }, 'invalid-lesson'],
  [{ testWords: 'clapping' }, 'invalid-lesson'],
  [{ formUrl: 'http://docs.google.com/forms/d/e/FORM/viewform?entry.1=CODE' }, 'invalid-url'],
  [{ list: { language: 'en', words: [] } }, 'empty-list'],
])('it will not write a lesson with %j', async (change, code) => {
  await expect(encodeLesson({ ...lesson, ...change } as Lesson)).rejects.toMatchObject({ code });
});

/** Google Classroom takes 2,024 characters, which leaves 104 for the player's address. */
const LIMIT = 1920;

const formUrl = `https://docs.google.com/forms/d/e/1FAIpQLSdK7vXw3nB9cT2mZr8YhJ4uGe6LqPa0NsV5oWi1DfCbRtMxEg/viewform?usp=pp_url&entry.1048576331=CODE`;

test('every week of the scheme fits Google Classroom, with a date and a form', async () => {
  for (const { id } of schemeCatalog.flatMap(({ weeks }) => weeks)) {
    const week = { ...(await loadWeek(id, { tier: 'stretch' })), testFrom: '2027-01-08', formUrl };
    expect((await encodeLesson(week)).length, id).toBeLessThanOrEqual(LIMIT);
  }
});

test('so do any fifteen words with sentences', async () => {
  const fifteen = fc.shuffledSubarray([...dictionary.words], { minLength: 15, maxLength: 15 });
  await fc.assert(
    fc.asyncProperty(fifteen, async (words) => {
      return (await encodeLesson({ ...lesson, formUrl, list: { ...lesson.list, words } })).length <= LIMIT;
    }),
    { seed: 17, numRuns: 30 },
  );
});
