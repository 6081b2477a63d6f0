// Ways of writing one spelling that differ only by keyboard or custom. Marking, guessing, the letters that the
// arcade games offer and the blanks in a clue all take them from here.
import { baseLanguage } from './alphabets';

/** Each variant, then what it stands for. */
const VARIANTS: Readonly<Record<string, string>> = {
  œ: 'oe',
  Œ: 'OE',
  // Romanian has been typed with both a comma and a cedilla under s and t.
  ș: 'ş',
  Ș: 'Ş',
  ț: 'ţ',
  Ț: 'Ţ',
  // Persian kaf and yeh, then Arabic's.
  '\u06a9': '\u0643',
  '\u06cc': '\u064a',
  // Hebrew geresh and gershayim, and the tatweel, which only stretches an Arabic word.
  '\u05f3': "'",
  '\u05f4': '"',
  '\u0640': '',
};

/** Where a language differs from the rest. Danish æ is a letter, and Arabic and Pashto tell their yehs apart. */
const VARIANTS_IN: Readonly<Record<string, typeof VARIANTS>> = {
  fr: { æ: 'ae', Æ: 'AE' },
  fa: { '\u0649': '\u064a', '\u06c0': '\u0647\u0654' },
  ur: { '\u0649': '\u064a' },
  ps: { '\u06cc': '\u06cc' },
};

/** Dutch ĳ, and the ligatures and positional forms that come with text copied from a PDF. */
const PRINTED_FORM = /[Ĳĳ\ufb00-\ufdff\ufe70-\ufefc]/;

/** Hebrew and Arabic vowel points. A hamza is part of its letter, and is not among them. */
const POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0670]/g;

/** A stressed Cyrillic vowel. On a consonant the same accent makes another letter, such as Macedonian ќ. */
const STRESS = /([аеёиоуыэюяіїєъ])[\u0300\u0301]/gi;

/**
 * Text without the shape of its apostrophes, hyphens and spaces. Stored progress is keyed and ordered by this,
 * so it must never change: add a new variant to `plainForm`.
 */
export function plainShapes(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’‛ʻʼ′`´＇]/g, "'")
    .replace(/[‐-–]/g, '-')
    .replace(/\s/g, ' ');
}

/** Text with each variant replaced by what it stands for. Capitals and accents stay. */
export function plainForm(text: string, language = ''): string {
  if (/^[!-_a-~]*$|^ $/.test(text)) return text;
  const own = VARIANTS_IN[baseLanguage(language)];
  return plainShapes(text)
    .replace(/[^ -~]/g, (char) => (PRINTED_FORM.test(char) ? char.normalize('NFKC') : char))
    .replace(/[^ -~]/g, (char) => own?.[char] ?? VARIANTS[char] ?? char)
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/ +/g, ' ');
}

/** Text without the marks that help a learner to read it, and that ordinary writing leaves out. */
export function withoutReadingMarks(text: string): string {
  return text.replace(POINTS, '').replace(STRESS, '$1');
}

/** The letters that one character joins: o and e for œ. Any other letter, Welsh ll included, has none. */
export function ligatureParts(letter: string, language?: string): string[] {
  const plain = plainForm(letter, language);
  const parts = letter.length === 1 && plain.length > 1 ? (plain.match(/\p{L}/gu) ?? []) : [];
  return parts.length > 1 ? parts : [];
}

/** Whether a child who chooses the key `chosen` has found the key `wanted`: itself, a variant, or half of it. */
export function standsFor(chosen: string, wanted: string, language?: string): boolean {
  const plain = plainForm(chosen, language);
  return plain === plainForm(wanted, language) || ligatureParts(wanted, language).includes(plain);
}
