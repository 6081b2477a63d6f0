import { baseLanguage, type Alphabet } from './alphabets';
import { composed } from './normal-form';

/** Each final form, then its ordinary form. */
const FINAL_FORMS = 'ςσךכםמןנףפץצ';

/** Letters whose stroke Unicode does not treat as an accent, each followed by its base letter. */
const STROKED = 'øołlđdħhıi';

function swap(char: string, pairs: string): string {
  const at = pairs.indexOf(char);
  return char.length === 1 && at % 2 === 0 ? pairs.charAt(at + 1) : char;
}

/** Lower case in NFC, with Turkish I and İ kept apart. */
export function lowerCase(text: string, language = ''): string {
  const whole = composed(text);
  const isTurkic = /^(tr|az)$/.test(baseLanguage(language));
  const dotted = isTurkic ? whole.replace(/I/g, 'ı').replace(/İ/g, 'i') : whole;
  return composed(dotted.toLowerCase());
}

/** A letter without what never matters: case, final forms and invisible joiners. */
function plainLetter(letter: string, language?: string): string {
  if (/^[a-z]$/.test(letter)) return letter;
  const visible = letter.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return [...lowerCase(visible || letter, language)].map((char) => swap(char, FINAL_FORMS)).join('');
}

/**
 * The key that opens a letter: its own where the alphabet has it (Spanish ñ), or else its base letter's
 * (French é). A letter from outside the alphabet is its own key.
 */
export function keyOf(letter: string, alphabet: Alphabet | undefined): string {
  const plain = plainLetter(letter, alphabet?.language);
  if (!alphabet || alphabet.letters.includes(plain)) return plain;
  // Marks come off one at a time, so a stressed Russian ё stays ё and does not fall through to е.
  for (let rest = plain.normalize('NFKD').trim(); ; rest = rest.replace(/\p{M}$/u, '')) {
    const bare = plainLetter(rest, alphabet.language);
    const key = [bare, swap(bare, STROKED)].find((candidate) => alphabet.letters.includes(candidate));
    if (key) return key;
    if (!/\p{M}$/u.test(rest)) return plain;
  }
}
