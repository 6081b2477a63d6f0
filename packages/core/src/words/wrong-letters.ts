import type { Random } from '../random/random';

/** Consonants that children mix up, by their shape or their sound. Any vowel is mistaken for any other. */
const ALIKE = ['bdp', 'cks', 'dt', 'fv', 'gj', 'mn', 'lr', 'vw', 'sz', 'hn', 'kq'];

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
