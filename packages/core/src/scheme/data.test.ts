// Checks the files in ./data. Each failure names a file and a line; docs/maintainers/content.md has the rules.
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import {
  CALENDAR,
  CONTRACTIONS,
  ENGLAND_PATTERNS,
  schoolList,
} from '../../../../scripts/scheme/curriculum.mjs';
import {
  readOtherSentences,
  readPackSentences,
  readScheme,
} from '../../../../scripts/scheme/read-scheme.mjs';
import { tokensOf } from '../../../../scripts/scheme/spellings.mjs';
import { rowFaults, sentenceFaults, spellingFaults } from '../../../../scripts/scheme/text-faults.mjs';
import {
  entriesOf,
  faultsOf,
  patternFaults,
  shapeFaults,
  testWordFaults,
  untaughtFaults,
} from '../../../../scripts/scheme/week-faults.mjs';
import { ROOTS } from '../../test/block-list';
import { emojiFault, UNSUITABLE } from '../../test/suitable';
import { splitSounds } from '../sounds';

const years = readScheme();
const scheme = { years, packRows: readPackSentences(), splitSounds };

const naughty = new Set((createRequire(import.meta.url)('naughty-words') as { en: string[] }).en);
const isUnsuitable = (token: string) =>
  [token, token.replace(/'?s$/, '')].some(
    (form) => UNSUITABLE.has(form) || naughty.has(form) || ROOTS.includes(form),
  );

describe.each(years)('$title', (year) => {
  it('has thirty weeks, each with three tiers that can be sorted', () => {
    expect(shapeFaults(year)).toEqual([]);
  });

  it('is spelled for its country', () => {
    expect(spellingFaults(year)).toEqual([]);
  });

  it("has words that show their group's pattern", () => {
    expect(patternFaults(year, scheme)).toEqual([]);
  });

  it('tests words that have not been practised', () => {
    expect(testWordFaults(year, scheme)).toEqual([]);
  });

  it('has sentences that hold their word and follow no template', () => {
    expect(sentenceFaults(year, scheme)).toEqual([]);
  });

  it('has nothing from the block lists', () => {
    const texts = [
      ...year.weeks.map(({ place, title, rule }) => ({ place, text: `${title} ${rule}` })),
      ...entriesOf(year).map(({ place, word }) => ({ place, text: word })),
      ...year.rows.map(({ place, sentence }) => ({ place, text: sentence })),
    ];
    expect(faultsOf(texts, ({ text }) => tokensOf(text).filter(isUnsuitable))).toEqual([]);
  });

  it('has pictures that older tablets can draw', () => {
    expect(faultsOf(year.rows, ({ emoji }) => emoji && emojiFault(emoji))).toEqual([]);
  });
});

it('gives the youngest only spellings that they have been taught', () => {
  expect(years.flatMap((year) => untaughtFaults(year, scheme))).toEqual([]);
});

it('has good sentences for the words that no week has', () => {
  const rows = readOtherSentences();
  const elsewhere = [...scheme.packRows, ...years.flatMap((year) => year.rows)];
  const known = new Set(elsewhere.map(({ word }) => word));
  expect([
    ...rowFaults(rows, [...elsewhere, ...rows]),
    ...['en-GB', 'en-US'].flatMap((language) => spellingFaults({ language, rows, weeks: [] })),
    ...faultsOf(rows, ({ word, sentence, emoji }) => [
      known.has(word) && 'already has a sentence',
      ...tokensOf(sentence.replace(word, '')).filter(isUnsuitable),
      emoji && emojiFault(emoji),
    ]),
  ]).toEqual([]);
});

const coreWordsOf = (ids: string[]) =>
  new Set(
    years
      .filter(({ id }) => ids.includes(id))
      .flatMap(entriesOf)
      .filter(({ tiers }) => tiers.includes('core'))
      .map(({ word }) => word),
  );

describe.each([
  ['1', 'england-year-1'],
  ['2', 'england-year-2'],
  ['3-4', 'england-years-3-4'],
  ['5-6', 'england-years-5-6'],
])("England's curriculum for year %s", (span, list) => {
  const ids = span.split('-').map((number) => `england-year-${number}`);

  it('has a week for every pattern', () => {
    const covered = years
      .filter(({ id }) => ids.includes(id))
      .flatMap(({ weeks }) => weeks.flatMap(({ covers }) => covers));
    const patterns = ENGLAND_PATTERNS.filter((row) => row.years === span).map(({ pattern }) => pattern);
    expect(patterns.length).toBeGreaterThan(0);
    expect(patterns.filter((pattern) => !covered.includes(pattern))).toEqual([]);
  });

  it('has every statutory word in a core tier', () => {
    const words = coreWordsOf(ids);
    expect(schoolList(list).filter((word) => !words.has(word))).toEqual([]);
  });
});

it("has every Dolch pre-primer word in kindergarten's core tier", () => {
  const words = coreWordsOf(['us-grade-k']);
  expect(schoolList('dolch-pre-primer').filter((word) => !words.has(word))).toEqual([]);
});

it('has every day, month and common contraction', () => {
  const words = new Set(years.flatMap(entriesOf).map(({ word }) => word));
  expect([...CALENDAR, ...CONTRACTIONS].filter((word) => !words.has(word))).toEqual([]);
});
