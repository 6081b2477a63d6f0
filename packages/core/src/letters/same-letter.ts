import { lowerCase } from './fold';
import { plainForm, withoutReadingMarks } from './variants';

export type SpellingOptions = {
  /** Decides what is one letter (Welsh ll) and which capital is whose (Turkish İ). */
  language?: string;
  /** Accepts a small letter where the word has a capital. */
  ignoreCase?: boolean;
};

/** Where French joins o and e. In other places, as in moelle and coexister, œ is a misspelling. */
const JOINED_OE = /(^|\P{L})oe|oe[ui]|foet/iu;

const isSmallLetter = (text: string): boolean => text.length === 1 && text >= 'a' && text <= 'z';

/** Greek written all in capitals has no accents. A capital that only starts a word keeps its accent. */
const isGreekCapitals = (text: string): boolean => /[Α-Ϋ]{2}/.test(text) && !/[\p{Ll}Ά-Ώ]/u.test(text);

/** Removes the marks that do not count between these two texts, because one is written without any. */
function markRemover(word: string, attempt: string): (text: string) => string {
  const both = [word, attempt];
  if (both.some(isGreekCapitals)) {
    // The capitals of άι are ΑΪ: a diaeresis does the work of the lost accent.
    const marks = both.some((text) => /[άέό][ιυ]/i.test(text)) ? /[\u0301\u0308]/g : /\u0301/g;
    return (text) => text.normalize('NFD').replace(marks, '').normalize();
  }
  return both.some((text) => withoutReadingMarks(text) === text) ? withoutReadingMarks : (text) => text;
}

/**
 * Makes the test of whether some of an attempt will do for some of its word. An extra capital always will.
 * It needs both whole, because whether a mark counts depends on how the rest is written.
 */
export function letterTest(
  word: string,
  attempt: string,
  { language, ignoreCase }: SpellingOptions,
): (expected: string, typed: string) => boolean {
  const withoutMarks = markRemover(word, attempt);
  const mayJoinOe = JOINED_OE.test(word);
  // Each letter is compared with every other, so it is made plain only once.
  const plainLetters = new Map<string, string>();
  function plain(text: string): string {
    const letters = plainLetters.get(text) ?? withoutMarks(plainForm(text, language));
    plainLetters.set(text, letters);
    return letters;
  }

  // Σ is the capital of both σ and ς, and SS is the capital of ß.
  const isCapitalOf = (capital: string, small: string): boolean =>
    lowerCase(capital, language) === small || capital + small === 'Σς' || capital + small === 'SSß';
  const willDo = (wanted: string, given = ''): boolean =>
    wanted === given || isCapitalOf(given, wanted) || (!!ignoreCase && isCapitalOf(wanted, given));

  return (expected, typed) => {
    // Nearly every comparison is of two small letters from a to z, to which none of the rest applies.
    if (isSmallLetter(expected) && isSmallLetter(typed)) return expected === typed;
    if (!mayJoinOe && /œ/i.test(typed) && !/œ/i.test(expected)) return false;
    // Œ stands for OE or Oe, so it asks for the lesser and offers the greater.
    const [wanted, given] = [[...plain(expected.replace('Œ', 'Oe'))], [...plain(typed)]];
    return wanted.length === given.length
      ? wanted.every((char, index) => willDo(char, given[index]))
      : willDo(wanted.join(''), given.join(''));
  };
}
