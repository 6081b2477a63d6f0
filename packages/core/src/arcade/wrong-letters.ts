import { alphabetFor } from '../letters/alphabets';
import { cellsOf } from '../letters/cells';
import { standsFor } from '../letters/variants';
import type { Random } from '../random/random';

/** Consonants that children mix up, by their shape or their sound. Any vowel is mistaken for any other. */
const ALIKE = ['bdp', 'cks', 'dt', 'fv', 'gj', 'mn', 'lr', 'vw', 'sz', 'hn', 'kq'];

const FEWEST = 6;

/**
 * The word's alphabet and its own letters. A script with no alphabet makes up the number with their neighbours
 * in Unicode. `pickerKeys` chooses such decoys with more care, but is too large for an arcade game to carry.
 */
export function lettersOnOffer(word: string, language: string): string[] {
  const own = cellsOf(word, language).flatMap(({ key }) => key ?? []);
  const keys = new Set([...own, ...(alphabetFor(word, language)?.letters ?? [])]);
  for (let offset = 1; keys.size < FEWEST; offset++) {
    const key = (own[0] as string).replace(/./u, (base) =>
      String.fromCodePoint(((base.codePointAt(0) as number) + offset) % 0x30000),
    );
    if (/^[\p{Ll}\p{Lo}]/u.test(key)) keys.add(key);
  }
  return [...keys];
}

/** The keys that are wrong where `right` is wanted. A variant of it is not, and nor is the o of œ. */
export function wrongKeys(right: string, keys: readonly string[], language?: string): string[] {
  return keys.filter((key) => !standsFor(key, right, language) && !standsFor(right, key, language));
}

/** Knows Latin, Greek and Cyrillic. In other scripts no letter counts as a vowel. */
export function isVowel(key: string): boolean {
  return /^[aeiouyæøıαεηιουωаеиоуыэюяіє]/.test(key.normalize('NFD'));
}

/** Every one of `keys` but `right`, starting with those that a child would most easily take for it. */
export function wrongLetters(right: string, keys: readonly string[], random: Random): string[] {
  const likeness = (key: string): number =>
    Number(isVowel(key) === isVowel(right)) +
    Number(ALIKE.some((group) => group.includes(key) && group.includes(right)));
  return random.shuffled(keys.filter((key) => key !== right)).sort((a, b) => likeness(b) - likeness(a));
}
