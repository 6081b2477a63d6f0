import { alphabetOfScript } from '../../letters/alphabets';
import type { WordEntry } from '../../words/word-list';
import type { ReadWarning } from '../result';
import { shareOf } from '../clean-text';
import { isEnglish } from '../english';
import { SPECIAL_LETTERS } from './special-letters';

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

/** A well-formed tag from what a file says, such as `en_GB`. */
export function languageTag(text: string): string | undefined {
  const tag = text.trim().replace('_', '-');
  return /^[a-z]{2,3}(-[a-z\d]{2,8}){0,2}$/i.test(tag) ? tag : undefined;
}

/** Languages in which a short list may well have no accent at all. */
const OFTEN_UNACCENTED = ['es', 'fr', 'de', 'it', 'pt', 'nl'];

/** The language of a list as a whole: by its script, or else by its letters and how they follow each other. */
export async function guessLanguage(entries: readonly WordEntry[], warnings: ReadWarning[]): Promise<string> {
  const sample = entries.slice(0, 1000);
  const words = sample.map(({ word }) => word.toLowerCase());
  if (shareOf(words, (word) => /\p{sc=Latn}/u.test(word)) < 0.5) {
    const letters = words.filter((word) => !/\p{sc=Latn}/u.test(word)).join('');
    return (
      BY_SCRIPT.find(([script]) => script.test(letters))?.[1] ?? alphabetOfScript(letters)?.language ?? 'und'
    );
  }
  const accented = words.filter((word) => /[^\P{L}a-z]/u.test(word));
  const known = shareOf(words, (word) => word.split(' ').every(isEnglish));
  if (known >= 0.4 || words.length + accented.length * 2 < 4) return 'en';

  const scores = await scoresOf([...words, ...sample.flatMap(({ sentence }) => sentence ?? [])].join(' '));
  if (!scores) {
    warnings.push({
      code: 'language-guessed',
      message: 'The language could not be worked out, so English was used. Set it if that is wrong.',
    });
    return 'en';
  }
  const accents = accented.join('').match(/[^\P{L}a-z]/gu) ?? [];
  const writes = (code: string): boolean =>
    shareOf(accents, (letter) => SPECIAL_LETTERS[code]?.includes(letter)) >= 0.8;
  const candidates = accents.length > 0 ? Object.keys(SPECIAL_LETTERS).filter(writes) : [...OFTEN_UNACCENTED];
  const [best = 'en'] = candidates.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  const score = scores[best] ?? 0;
  const lead = score - (scores.en ?? 0) - known * 0.4;
  // Most lists are in English, which borrows an accent now and then, so with fewer than two it takes more to win.
  const isSure = score >= 0.6 || (accented.length > 0 && words.length >= 30);
  const wins = accented.length > 1 ? lead >= 0 : lead >= (sharesEnding(words) ? 0.35 : 0.1) && isSure;
  // The detector has seen few of a young child's words. Where it is unsure, Spanish still shows in their endings.
  const endsLikeSpanish =
    candidates.includes('es') && known <= 0.2 && shareOf(words, (word) => /[ao]s?$/.test(word)) >= 0.7;
  const language = wins ? best : endsLikeSpanish ? 'es' : 'en';
  if (language === 'en') return language;

  const name = Intl.DisplayNames
    ? new Intl.DisplayNames(['en'], { type: 'language' }).of(language)
    : language;
  const message = `From its words, this list was taken to be in ${name}. Set the language if it is not.`;
  warnings.push({
    code: 'language-guessed',
    message,
    ...((accented.length > 1 || lead >= 0.25) && { minor: true }),
  });
  return language;
}

/** Whether most words end alike, as when a list teaches an ending that English has borrowed, such as -que. */
function sharesEnding(words: readonly string[]): boolean {
  return words.slice(0, 3).some((first) => shareOf(words, (word) => word.endsWith(first.slice(-2))) >= 0.7);
}

/** The detector's tables are large, so they load only for a list that is not plainly English. */
async function scoresOf(text: string): Promise<Record<string, number> | undefined> {
  const detector = await import('eld/extrasmall').catch(() => undefined);
  return detector?.eld.detect(text).getScores();
}
