import { describe, expect, test } from 'vitest';
import { INTERFACE_LANGUAGES } from '@learn-em/core/internal';
import { englishMessages } from '../messages/english';
import type { Locale } from '../messages/locale';
import { asWritten, plural } from './grammar';

const files = import.meta.glob<Locale>('./??.ts', { eager: true, import: 'default' });
const locales = Object.entries(files).map(([path, locale]) => [path.slice(2, 4), locale] as const);

const PROBLEMS = `no-activity cut-short damaged too-large newer-version wrong-kind game-not-loaded empty-list
  invalid-list invalid-lesson invalid-word invalid-option unknown-game too-many-words word-too-long text-too-long`;

/** The messages that choose by their argument, with everything that each can be given. */
const CHOICES: Record<string, unknown[]> = {
  problem: PROBLEMS.split(/\s+/).map((code) => ({ code, message: `English for ${code}` })),
  arcadeArrow: ['up', 'down', 'left', 'right'],
  lessonStep: ['sort', 'tiles', 'flower', 'practice', 'test', 'snake', 'frog'],
  learnerPicture: [...'🦊🐸🐼🦁🐙🦋🐢🦉🐝🐳🦄🚀'],
  plant: [0, 1, 2, 3, 4, 5],
};

/** A list of one number serves as a count, as a word and as a list of words. */
const given = (count: number) => [17, 23, 31].slice(0, count).map((number) => [number]);

/** Every message as it is shown, by its key. */
function shown(messages: object, prefix = ''): Record<string, string> {
  const rows = Object.entries(messages).flatMap(([key, text]): [string, string][] => {
    if (typeof text === 'object') return Object.entries(shown(text, `${prefix}${key}.`));
    if (typeof text !== 'function') return [[prefix + key, text]];
    return CHOICES[key]?.map((choice, at) => [`${key} ${at}`, text(choice)]) ?? [[key, text(...given(3))]];
  });
  return Object.fromEntries(rows.map(([key, text]) => [key, text.replace(/[\u2068\u2069]/g, '')]));
}

const english = shown(englishMessages);

/** Whole messages that a language really does share with English. */
const SHARED: Record<string, string[]> = {
  es: ['No', 'Cactus'],
  de: ['Pause', 'Rose'],
  cy: ['panda'],
  fr: ['apostrophe', 'Pause', '17 points', 'panda', 'lion', 'Rose', 'Cactus', 'Alphabet'],
  pt: ['panda'],
  pl: ['panda'],
};

/** The English words that another script keeps. */
const KEPT_IN_LATIN = /Learn ’Em|\b(QR|Enter|JavaScript|e)\b|\{\w+\}/g;

test('each language in the table has a file', () => {
  expect(['en', ...locales.map(([code]) => code)].sort()).toEqual(Object.keys(INTERFACE_LANGUAGES).sort());
});

describe.each(locales)('%s', (code, locale) => {
  const own = shown(locale);
  const keysWhere = (isFaulty: (text: string, key: string) => unknown) =>
    Object.keys(own).filter((key) => key !== 'language' && isFaulty(own[key]!, key));

  test('has every key, and says which language it is', () => {
    expect(Object.keys(own).sort()).toEqual(Object.keys(english).sort());
    expect(keysWhere((text) => !text.trim() || text.includes('undefined'))).toEqual([]);
    expect(locale.language).toBe(code);
  });

  test('has no English left in it', () => {
    const hasWords = (text: string) => /\p{L}/u.test(text);
    expect(
      keysWhere((text, key) => text === english[key] && hasWords(text) && !SHARED[code]?.includes(text)),
    ).toEqual([]);
    expect(
      keysWhere((text) => /\b(the|your|you|word|this|with)\b/i.test(text.replace(/\{\w+\}/g, ''))),
    ).toEqual([]);
    if (/^(ar|uk|ur)$/.test(code)) {
      expect(keysWhere((text) => /[a-z]/i.test(text.replace(KEPT_IN_LATIN, '')))).toEqual([]);
    }
  });

  test('shows every slot, word and number that English does', () => {
    const slots = (text = '') => [...new Set(text.match(/\{\w+\}|\b(17|23|31)\b/g))].sort().join();
    expect(keysWhere((text, key) => slots(text) !== slots(english[key]))).toEqual([]);
  });

  test.runIf(code !== 'es')("marks a list's word, for its direction and its voice", () => {
    for (const key of [
      'won',
      'lost',
      'studyWord',
      'wrongGuess',
      'tilesBuilt',
      'arcadeLook',
      'sortRight',
    ] as const)
      expect(locale[key]('cat'), key).toContain(asWritten('cat'));
  });
});

test.each([
  ['ar', { 1: 'بقيت محاولة واحدة', 2: 'بقيت محاولتان', 3: 'بقيت 3 محاولات', 11: 'بقيت 11 محاولة' }],
  [
    'cy',
    {
      0: '0 cynnig ar ôl',
      1: '1 cynnig ar ôl',
      2: '2 gynnig ar ôl',
      3: '3 chynnig ar ôl',
      4: '4 cynnig ar ôl',
      6: '6 chynnig ar ôl',
    },
  ],
  ['de', { 1: 'Noch 1 Versuch', 2: 'Noch 2 Versuche' }],
  ['es', { 1: 'Queda 1 intento', 2: 'Quedan 2 intentos' }],
  ['fr', { 0: 'Encore 0 essai', 1: 'Encore 1 essai', 2: 'Encore 2 essais' }],
  ['pl', { 1: 'Masz 1 próbę', 2: 'Masz 2 próby', 5: 'Masz 5 prób', 12: 'Masz 12 prób', 22: 'Masz 22 próby' }],
  ['pt', { 0: 'Tens 0 tentativas', 1: 'Tens 1 tentativa', 2: 'Tens 2 tentativas' }],
  ['uk', { 1: 'Ще 1 спроба', 2: 'Ще 2 спроби', 5: 'Ще 5 спроб', 11: 'Ще 11 спроб', 21: 'Ще 21 спроба' }],
  ['ur', { 1: '1 موقع باقی', 2: '2 موقعے باقی' }],
])('%s counts guesses in each of its plural forms', (code, expected) => {
  const { guessesLeft } = files[`./${code}.ts`]!;
  expect(Object.keys(expected).map((count) => guessesLeft(Number(count)))).toEqual(Object.values(expected));
});

test("plural picks by the language's rules, and falls back on other", () => {
  const forms = { one: 'one', few: 'few', other: 'other' };
  expect([1, 2, 5, 21, 22].map((count) => plural('pl', count, forms))).toEqual([
    'one',
    'few',
    'other',
    'other',
    'few',
  ]);
  expect([0, 1].map((count) => plural('fr', count, forms))).toEqual(['one', 'one']);
});
