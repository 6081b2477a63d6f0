import { Flower } from '@learn-em/core';

const VOWEL = /^[aeiouyæøœαεηιουωаеиоуыэюяіє]/;

/**
 * A word with about a third of its letters hidden, each as `_`. Doubled letters and vowels go first, since
 * that is where spellings go wrong. The flower game knows what a letter is in each language, so it does the hiding.
 */
export function withMissingLetters(word: string, language: string): string {
  const start = (): Flower => new Flower({ word, language });
  const { maskedWord: closed, unguessedLetters: keys } = start();
  const blanks = (masked: string): number => masked.split('_').length - 1;

  const letters = keys.flatMap((key) => {
    const flower = start();
    if (flower.guess(key).outcome !== 'correct') return [];
    const count = blanks(closed) - blanks(flower.maskedWord);
    const isDoubled = word.toLowerCase().includes(key + key);
    const isFirst = flower.maskedWord[0] !== closed[0];
    const place = flower.maskedWord.search(/[^_]/) / closed.length;
    return [
      {
        key,
        count,
        rank:
          (isFirst ? -5 : 0) + (isDoubled ? 2 : 0) + (VOWEL.test(key.normalize('NFD')) ? 1 : 0) + place / 2,
      },
    ];
  });

  const wanted = Math.max(1, Math.round(blanks(closed) / 3));
  const flower = start();
  let hidden = 0;
  for (const { key, count } of letters.sort((a, b) => b.rank - a.rank)) {
    if (hidden === 0 || (hidden < wanted && hidden + count <= blanks(closed) / 2)) hidden += count;
    else flower.guess(key);
  }
  return flower.maskedWord;
}
