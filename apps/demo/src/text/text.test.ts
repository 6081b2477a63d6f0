import { describe, expect, it } from 'vitest';
import { packCatalog } from '@learn-em/core/packs';
import { schemeCatalog } from '@learn-em/core/scheme';
import { english, type SiteText } from './english';

const codeOf = (path: string) => path.replace(/.*\/|\.ts$/g, '');
const files = import.meta.glob<SiteText>('./locales/*.ts', { eager: true, import: 'default' });
const locales = Object.entries(files).map(([path, text]) => [codeOf(path), text] as const);

/** What a message is called with: numbers, and text that is in no language. */
const ARGUMENTS: Record<string, unknown[]> = {
  wordsChosen: ['§'],
  wordCount: [40],
  yearDone: [7, 30],
  weeksDone: [7, 30],
  playWeek: [7],
  weekName: [7, '§'],
  doneWeekName: [7, '§'],
  week: [7],
  seeYear: ['§'],
  wrongGuesses: [7, 9],
  rightLetter: ['§'],
  wrongLetter: ['§'],
  triedLetter: ['§'],
  givenLetter: ['§'],
  notInWord: ['§'],
  wordWas: ['§'],
};

/** Every message as it is shown, by its path, such as `menu.frog`. */
function shown(text: object, prefix = ''): Record<string, string> {
  const rows = Object.entries(text).flatMap(([key, value]): [string, string][] => {
    if (typeof value === 'object') return Object.entries(shown(value, `${key}.`));
    return [[prefix + key, typeof value === 'function' ? value(...ARGUMENTS[key]!) : value]];
  });
  return Object.fromEntries(rows);
}

/** Words that a language really does share with English. */
const SHARED: Record<string, string[]> = { es: ['no'] };

it('has a name for every pack and every year', () => {
  const titles = (catalog: readonly { id: string; title: string }[]) =>
    Object.fromEntries(catalog.map(({ id, title }) => [id, title]));
  expect([english.packs, english.years]).toEqual([titles(packCatalog), titles(schemeCatalog)]);
});

it('has every language that the library has', () => {
  const library = Object.keys(import.meta.glob('../../../../packages/react/src/locales/??.ts')).map(codeOf);
  expect(library).toContain('es');
  expect(locales.map(([code]) => code)).toEqual(expect.arrayContaining(library));
});

describe.each(locales)('%s', (code, text) => {
  const [own, original] = [shown(text), shown(english)];

  it('has every key, and says which language it is', () => {
    expect(Object.keys(own).sort()).toEqual(Object.keys(original).sort());
    expect(Object.keys(own).filter((key) => !own[key]?.trim())).toEqual([]);
    expect([text.language, text.direction]).toEqual([code, ['ar', 'ur'].includes(code) ? 'rtl' : 'ltr']);
  });

  it('has no English left in it', () => {
    const bare = (message = '') => message.replace(/[\u2068\u2069]/g, '');
    const same = Object.keys(own).filter((key) => key !== 'direction' && bare(own[key]) === original[key]);
    expect(same.filter((key) => !SHARED[code]?.includes(original[key]!))).toEqual([]);
  });

  it('drops nothing that a message is given', () => {
    for (const [key, given] of Object.entries(ARGUMENTS))
      for (const value of given) expect(own[key], key).toContain(String(value));
  });

  it('asks for the very words that the Animal Edition takes', () => {
    const { play, easy, medium, hard, yes, no } = text.animalsAnswers;
    const asked = {
      askPlay: [play],
      wantPlay: [play],
      wantLevel: [easy, medium, hard],
      wantYesOrNo: [yes, no],
    };
    for (const [key, answers] of Object.entries(asked))
      for (const answer of answers) expect(own[key], key).toContain(answer);
  });
});
