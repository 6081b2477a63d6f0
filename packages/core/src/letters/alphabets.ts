/** The letters that a language counts as its own, in lower case and in the order taught at school. */
export type Alphabet = { readonly language: string; readonly letters: readonly string[] };

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** Letters are written without gaps, except where some have more than one character. */
const LETTERS: Readonly<Record<string, string>> = {
  en: LATIN,
  fr: LATIN,
  it: LATIN,
  pt: LATIN,
  nl: LATIN,
  es: 'abcdefghijklmnñopqrstuvwxyz',
  de: 'abcdefghijklmnopqrstuvwxyzäöüß',
  sv: 'abcdefghijklmnopqrstuvwxyzåäö',
  fi: 'abcdefghijklmnopqrstuvwxyzåäö',
  da: 'abcdefghijklmnopqrstuvwxyzæøå',
  nb: 'abcdefghijklmnopqrstuvwxyzæøå',
  is: 'aábdðeéfghiíjklmnoóprstuúvxyýþæö',
  pl: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
  cs: 'a á b c č d ď e é ě f g h ch i í j k l m n ň o ó p q r ř s š t ť u ú ů v w x y ý z ž',
  tr: 'abcçdefgğhıijklmnoöprsştuüvyz',
  cy: 'a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y',
  el: 'αβγδεζηθικλμνξοπρστυφχψω',
  ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
  he: 'אבגדהוזחטיכלמנסעפצקרשת',
  ar: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى',
};

const SAME_AS: Readonly<Record<string, string>> = { no: 'nb', nn: 'nb', iw: 'he' };

/** Which alphabet a script suggests. The first match wins, so Ukrainian's own letters come before Cyrillic. */
const BY_SCRIPT: readonly (readonly [RegExp, string])[] = [
  [/[ґєії]/i, 'uk'],
  [/\p{sc=Cyrl}/u, 'ru'],
  [/\p{sc=Grek}/u, 'el'],
  [/\p{sc=Hebr}/u, 'he'],
  [/\p{sc=Arab}/u, 'ar'],
  [/\p{sc=Latn}/u, 'en'],
];

/** `en` for `en-GB`. */
export function baseLanguage(language: string): string {
  return language.trim().toLowerCase().split(/[-_]/)[0] ?? '';
}

/** The alphabet of a language tag, if we hold one. */
export function alphabetOf(language: string): Alphabet | undefined {
  const base = baseLanguage(language);
  const code = SAME_AS[base] ?? base;
  const letters = LETTERS[code];
  if (typeof letters !== 'string') return undefined;
  return { language: code, letters: letters.split(letters.includes(' ') ? ' ' : '') };
}

/** The alphabet that the script of some text suggests. Scripts such as Devanagari and Thai have none. */
export function alphabetOfScript(text: string): Alphabet | undefined {
  return alphabetOf(BY_SCRIPT.find(([script]) => script.test(text))?.[1] ?? '');
}

/** The language's alphabet, unless the word is in another script, such as a Greek word on an English list. */
export function alphabetFor(word: string, language = ''): Alphabet | undefined {
  const own = alphabetOf(language);
  const fits = own && [...word.normalize('NFD').toLowerCase()].some((char) => own.letters.includes(char));
  const byScript = alphabetOfScript(word);
  return fits || (own && byScript?.letters[0] === own.letters[0]) ? own : byScript;
}

/** The given language, or the one that the word's script suggests. `und` is the tag for unknown. */
export function languageFor(word: string, language?: string): string {
  return language || alphabetOfScript(word)?.language || 'und';
}
