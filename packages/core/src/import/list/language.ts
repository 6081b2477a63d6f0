import { alphabetOfScript } from '../../letters/alphabets';
import { bareDictionary } from '../../packs/bare-dictionary';
import type { WordEntry } from '../../words/word-list';
import type { ReadWarning } from '../result';
import { shareOf } from '../text/clean-text';

/** The letters beyond a to z that each language writes. Where two fit a list, the earlier wins. */
export const SPECIAL_LETTERS: Readonly<Record<string, string>> = {
  fr: 'àâçéèêëîïôœùû',
  es: 'áéíñóúü',
  de: 'äöüß',
  pt: 'áàâãçéêíóôõú',
  it: 'àèéìòù',
  sv: 'åäöé',
  da: 'æøåé',
  pl: 'ąćęłńóśźż',
  cs: 'áčďéěíňóřšťúůýž',
  tr: 'çğıöşüâ',
  is: 'áðéíóúýþæö',
  cy: 'âêîôûŵŷï',
  hu: 'áéíóöőúüű',
  ro: 'ăâîșşțţ',
  sk: 'áäčďéíĺľňóôŕšťúýž',
  hr: 'čćđšž',
  lt: 'ąčęėįšųūž',
  lv: 'āčēģīķļņšūž',
  et: 'äõöüšž',
  vi: 'àáâăèéêíóôơùúưđ\u0300\u0301\u0303\u0309\u0323',
};

const BY_SCRIPT: readonly (readonly [RegExp, string])[] = [
  [/\p{sc=Deva}/u, 'hi'],
  [/\p{sc=Thai}/u, 'th'],
  [/\p{sc=Hang}/u, 'ko'],
  [/[\p{sc=Hira}\p{sc=Kana}]/u, 'ja'],
  [/\p{sc=Hani}/u, 'zh'],
  [/\p{sc=Beng}/u, 'bn'],
  [/\p{sc=Taml}/u, 'ta'],
  [/\p{sc=Guru}/u, 'pa'],
];

/** The dictionary holds words for children to guess, so it has few of the small ones. */
const SMALL_WORDS =
  'a i am an as at be by do go he if in is it me my no of on or so to up us we the and are was you they said his her has had for not but all';

let english: Set<string> | undefined;

/** Whether the built-in dictionary knows a word, or its stem. */
export function isEnglish(word: string): boolean {
  english ??= new Set([...bareDictionary().words.map((entry) => entry.word), ...SMALL_WORDS.split(' ')]);
  const lower = word.toLowerCase();
  return english.has(lower) || (lower.length > 4 && english.has(lower.replace(/(s|ed|ing|ly)$/, '')));
}

/** A well-formed tag from what a file says, such as `en_GB`. */
export function languageTag(text: string): string | undefined {
  const tag = text.trim().replace('_', '-');
  return /^[a-z]{2,3}(-[a-z\d]{2,8}){0,2}$/i.test(tag) ? tag : undefined;
}

/** The language that the words' letters point to. A few borrowed accents leave a list English. */
export function guessLanguage(entries: readonly WordEntry[], warnings: ReadWarning[]): string {
  const words = entries.slice(0, 1000).map(({ word }) => word.toLowerCase());
  const foreign = words.filter((word) => !/\p{sc=Latn}/u.test(word)).join('');
  if (shareOf(words, (word) => /\p{sc=Latn}/u.test(word)) < 0.5) {
    return (
      BY_SCRIPT.find(([script]) => script.test(foreign))?.[1] ?? alphabetOfScript(foreign)?.language ?? 'und'
    );
  }
  const accented = words.filter((word) => /[^\P{L}a-z]/u.test(word));
  const known = shareOf(words, isEnglish);
  if (known >= 0.2 || accented.length < (words.length >= 8 ? 1 : 3)) return 'en';

  const letters = accented.join('').match(/[^\P{L}a-z]/gu) ?? [];
  const fits = Object.entries(SPECIAL_LETTERS).map(([code, own]) => ({
    code,
    fit: shareOf(letters, (letter) => own.includes(letter)),
  }));
  const best = fits.reduce((a, b) => (b.fit > a.fit ? b : a));
  if (best.fit < 0.85 || (letters.every((letter) => letter === 'é') && accented.length < 3)) return 'en';
  const name = Intl.DisplayNames
    ? new Intl.DisplayNames(['en'], { type: 'language' }).of(best.code)
    : best.code;
  warnings.push({
    code: 'language-guessed',
    message: `From its accents, this list was taken to be in ${name}. Set the language if it is not.`,
  });
  return best.code;
}
