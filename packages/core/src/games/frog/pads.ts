import { firstPolite, looksRude, spellsRudeWord } from '../../arcade/looks-rude';
import { bareForm } from '../../letters/bare-form';
import { isVowel, wrongKeys } from '../../arcade/wrong-letters';
import type { Random } from '../../random/random';
import { nextSpelling, wantedLetter, type Deck, type Spelling } from '../../arcade/spelling';
import type { Pad } from './state';

const PADS = 3;

/** Up to this many letters, a new vowel too often makes another real word: cat, cot; batter, butter. */
const SHORT = 6;

/** Words that share a clue with a neighbour, such as grey and gray, which a wrong pad must not spell. */
const SAME_CLUE = /^(gr[ae]y|m[aou]m|t[iy]re|p[ay]jam)|m[ae]n$/;

/**
 * The next word with one letter missing, and the pads to choose from. Only one pad may be a right answer, and
 * there is no dictionary to ask, so:
 * - no wrong pad makes another word of the list, or a rude one;
 * - the gap is a vowel where there is one, since a rhyme (cat, rat) often fits the same clue;
 * - a short word with no clue or picture gets consonants as its wrong pads, so c_t never offers o or u.
 */
export function dealPads(deck: Deck, random: Random): { spelling: Spelling; pads: Pad[] } {
  const whole = nextSpelling(deck, random);
  const { cells, entry, keys, language, list, missing } = whole;
  const vowels = missing.filter((index) => isVowel(cells[index]?.key ?? ''));
  const isUnclued = !entry.clue && !entry.emoji;
  const isShort = missing.length <= SHORT;
  // Real neighbours cluster at a pair of vowels (boat, brat), a last letter, and a long word's first vowel.
  const safest = vowels.filter(
    (index, nth) =>
      !vowels.includes(index - 1) && !vowels.includes(index + 1) && cells[index + 1] && (isShort || nth > 0),
  );
  const choices = [isUnclued ? safest : [], vowels];
  const gap = random.pick(choices.find(({ length }) => length > 0) ?? missing);
  const spelling = { ...whole, missing: [gap] };
  const right = wantedLetter(spelling);

  const listed = new Set(list.entries.map(({ word }) => bareForm(word, language)));
  const wantsVowels = isVowel(right) && !(isUnclued && isShort);
  const doubt = (letter: string): number => {
    const made = bareForm(cells.map(({ text }, index) => (index === gap ? letter : text)).join(''), language);
    return listed.has(made) || SAME_CLUE.test(made) ? 2 : Number(isVowel(letter) !== wantsVowels);
  };
  // Sorting, where a filter might leave too few: a list can hold every letter of the alphabet.
  const wrong = random.shuffled(wrongKeys(right, keys, language)).sort((a, b) => doubt(a) - doubt(b));
  const polite = firstPolite(wrong, PADS - 1, (letter) => spellsRudeWord(cells, gap, letter));
  const letters = inPoliteOrder(random.shuffled([right, ...polite]));
  return { spelling, pads: letters.map((letter, index) => ({ x: index * 3 + 1, letter })) };
}

/** The pads stand in a row, where they can be read as a word of their own. */
function inPoliteOrder(letters: string[]): string[] {
  const orders = [letters, [...letters].reverse()].flatMap((order) =>
    order.map((_, start) => [...order.slice(start), ...order.slice(0, start)]),
  );
  return orders.find((order) => !looksRude(order.join(''))) ?? letters;
}
