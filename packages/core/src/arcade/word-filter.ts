import { hashText, resumeRandom } from '../random/random';

// A Bloom filter: a set of words in ten bits each, from which no word can be read back. It never misses a
// word that it holds, and claims about one in a hundred of those that it does not.

const BITS_PER_WORD = 10;
const BITS_SET = 7;

function placesOf(word: string, bytes: number): number[] {
  const random = resumeRandom(hashText(word));
  return Array.from({ length: BITS_SET }, () => random.below(bytes * 8));
}

/** A filter that holds these words, with one character for each byte. */
export function filterOf(words: readonly string[]): string {
  const bytes = new Uint8Array(Math.ceil((words.length * BITS_PER_WORD) / 8));
  for (const place of words.flatMap((word) => placesOf(word, bytes.length))) {
    bytes[place >> 3] = (bytes[place >> 3] ?? 0) | (1 << (place & 7));
  }
  return String.fromCharCode(...bytes);
}

export function mayHold(filter: string, word: string): boolean {
  return placesOf(word, filter.length).every((place) => filter.charCodeAt(place >> 3) & (1 << (place & 7)));
}
