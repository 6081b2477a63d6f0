import { alphabetFor } from './alphabets';
import { lowerCase } from './fold';
import { pickerKeys } from './picker-keys';
import { lettersOf } from './check-spelling';
import { plainForm, plainShapes, withoutReadingMarks } from './variants';

/** Forms that open with their base letter in a guessing game, but that a speller has to choose between. */
const OTHER_FORMS: Readonly<Record<string, string>> = {
  fr: 'àâçéèêëîïôùûœ',
  es: 'áéíóúü',
  it: 'àèéìòù',
  pt: 'áàâãçéêíóôõú',
  nl: 'éèëï',
  cy: 'âêîôûŵŷ',
  el: 'άέήίόύώς',
  he: 'ךםןףץ',
  ar: 'أإآؤئ',
};

/** The keys that are pressed to write a word. */
export function spellingKeysNeeded(word: string, language?: string): string[] {
  // A dash is written with the hyphen key, and reading marks need not be written at all.
  const written = withoutReadingMarks(plainShapes(word)).replace(/\p{Pd}/gu, '-');
  return lettersOf(lowerCase(written, language), language);
}

/**
 * On-screen keys that can write a word, given a way to make capitals. They are the same for all of a
 * language's ordinary words, so they give none away.
 */
export function spellingKeys(word: string, language?: string): string[] {
  const forms = OTHER_FORMS[alphabetFor(word, language)?.language ?? ''] ?? '';
  const own = spellingKeysNeeded(word, language).sort();
  return [
    ...new Set([...pickerKeys(plainForm(word, language), language, 0), ...forms, "'", '-', ' ', ...own]),
  ];
}

/** A key's capital. Only the first character changes, as in Welsh Ll. A letter with none, such as ß, stays. */
export function capitalOf(key: string, language?: string): string {
  const [first = '', ...rest] = key;
  const capital = [first.toUpperCase(), 'İ'].find((one) => lowerCase(one, language) === first);
  return ((capital ?? first) + rest.join('')).normalize();
}
