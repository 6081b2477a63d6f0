import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import type { Activity } from './activity';
import { decodeActivity } from './decode';
import { encodeActivity } from './encode';
import { seal } from './seal';

const frozen: { code: string; activity: Activity }[] = JSON.parse(
  readFileSync(new URL('fixtures/links-v1.json', import.meta.url), 'utf8'),
);
const { code, activity } = frozen[1]!;

const forge = (document: unknown, game = 'flower') =>
  seal(game, deflateSync(strToU8(JSON.stringify(document))));

const whole = `https://school.example/play.html?week=3#${code}`;
const safeLink = (link: string) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C%23a&reserved=0`;
const redirect = (link: string) => `https://www.google.com/url?x=%23a&q=${encodeURIComponent(link)}&sa=D`;

async function faultOf(link: string) {
  const result = await decodeActivity(link);
  return result.ok ? 'opened' : result.error.code;
}

test.each(frozen)('a frozen $activity.game link still opens', async ({ code, activity }) => {
  expect(await decodeActivity(code)).toStrictEqual({ ok: true, activity });
});

test.each(frozen)(
  'a $activity.game link with no rule is still written the same',
  async ({ code, activity }) => {
    expect(await encodeActivity(activity)).toBe(code);
    expect(await encodeActivity({ ...activity, list: { ...activity.list, rule: '' } })).toBe(code);
  },
);

test('a rule comes after the places that every player knows', async () => {
  const list = { language: 'en', words: [{ word: 'hopping' }], rule: 'Double the last letter.' };
  expect(await decodeActivity(forge(['en', 0, 0, [['hopping']], list.rule]))).toStrictEqual({
    ok: true,
    activity: { game: 'flower', list },
  });
});

test.each([
  ['with its #', `#${code}`],
  ['whole', `https://school.example/games/play.html?week=3#${code}`],
  ['ending a sentence', `${code}).`],
  ['in italics', `${code}_`],
  ['with a tracker added', `${code}?utm_source=chat`],
  ['wrapped', code.replace(/.{30}/g, '$&\r\n')],
  ['wrapped and then escaped', code.replace(/.{30}/g, '$&%20')],
  ['inside a Safe Link', safeLink(whole)],
  ['after a Safe Link', `${safeLink('https://school.example/play.html')}#${code}`],
  ["inside Google's redirect", redirect(whole)],
  ['inside both', safeLink(redirect(whole))],
  ['percent-encoded', code.replace(/-/g, '%2D')],
  ['percent-encoded twice', code.replace(/-/g, '%252d')],
])('a link opens %s', async (_, link) => {
  expect(await decodeActivity(link)).toEqual({ ok: true, activity });
});

describe('a link that cannot open says why', () => {
  test('empty', async () => {
    expect(await faultOf('')).toBe('no-activity');
    expect(await faultOf('#')).toBe('no-activity');
  });

  test('cut short at any place', async () => {
    for (let end = 1; end < code.length; end++) {
      expect(await faultOf(code.slice(0, end))).toBe('cut-short');
      expect(await faultOf(`${code.slice(0, end)}…`)).toBe('cut-short');
    }
  });

  test('cut short and then wrapped', async () => {
    expect(await faultOf(safeLink(whole.slice(0, -5)))).toBe('cut-short');
  });

  test('any one character changed', async () => {
    const bodyStart = /^v1-\w+-\w+-/.exec(code)![0].length;
    for (let at = 0; at < code.length; at++) {
      for (const char of ['A', 'q', '0'].filter((other) => other !== code[at])) {
        const fault = await faultOf(code.slice(0, at) + char + code.slice(at + 1));
        if (at >= bodyStart) expect(fault).toBe('damaged');
        else expect(fault).not.toBe('opened');
      }
    }
  });

  test('another game named, or text added', async () => {
    expect(await faultOf(code.replace('flower', 'snake'))).toBe('damaged');
    expect(await faultOf(`${code}x`)).toBe('damaged');
    expect(await faultOf('hello')).toBe('damaged');
  });

  test('from a newer version', async () => {
    expect(await faultOf('v2-anything')).toBe('newer-version');
    expect(await faultOf(forge(['en', 0, 0, [['cat']]], 'crossword'))).toBe('newer-version');
  });

  test('past a limit', async () => {
    const bomb = seal('flower', deflateSync(new Uint8Array(30_000_000).fill(32), { level: 1 }));
    const rows = Array.from({ length: 10_001 }, () => ['cat']);
    expect(await faultOf(bomb)).toBe('too-large');
    expect(await faultOf('v'.repeat(3_000_000))).toBe('too-large');
    expect(await faultOf(forge(['en', 0, 0, rows]))).toBe('too-large');
    expect(await faultOf(forge(['en', 0, 0, [['a'.repeat(61)]]]))).toBe('too-large');
  });

  test.each([
    [null],
    [{}],
    [['en', 0, 0, []]],
    [['en', 0, 0, [[7]]]],
    [['en', 0, 0, [['cat', 0, { text: 'x' }]]]],
    [[{}, 0, 0, [['cat']]]],
    [['en', ['x'], 0, [['cat']]]],
  ])('intact but not an activity: %j', async (document) => {
    expect(await faultOf(forge(document))).toBe('damaged');
  });
});

test('only known options with valid values come out', async () => {
  const options = { theme: 'url(x)', figure: 'gallows', speed: 'fast', style: {}, maxWrongGuesses: 99 };
  expect(await decodeActivity(forge(['en', 0, options, [['cat', 9]]]))).toStrictEqual({
    ok: true,
    activity: {
      game: 'flower',
      list: { language: 'en', words: [{ word: 'cat' }] },
      options: { figure: 'gallows' },
    },
  });
});

test('no text and no bytes make it reject', async () => {
  const link = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.uint8Array({ maxLength: 200 }).map((bytes) => seal('flower', bytes)),
  );
  await fc.assert(
    fc.asyncProperty(link, async (text) => !(await decodeActivity(text)).ok),
    { seed: 4, numRuns: 500 },
  );
});
