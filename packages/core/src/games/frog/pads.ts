import { isVowel } from '../../arcade/wrong-letters';
import type { Random } from '../../random/random';
import { nextSpelling, wantedLetter, type Deck, type Spelling } from '../../arcade/spelling';
import type { Pad } from './state';

const PADS = 3;

/** Up to this many letters, a new vowel too often makes another real word: cat, cot; batter, butter. */
const SHORT = 6;

/** What a wrong pad must not spell: words that share a clue with a neighbour (grey, gray), and rude ones. */
const NEVER =
  /^(gr[ae]y|m[aou]m|t[iy]re|p[ay]jam)|m[ae]n$|shit|cu?nt|[cd][io]ck|twat|wank|slut|nigg|bitch|piss|crap|^(tits?|fag|cum|sex|ass|rape|porn|anus)$/;

/**
 * The next word with one letter missing, and the pads to choose from. Only one pad may be a right answer, and
 * there is no dictionary to ask, so:
 * - no wrong pad makes another word of the list;
 * - the gap is a vowel where there is one, since a rhyme (cat, rat) often fits the same clue;
 * - a short word with no clue or picture gets consonants as its wrong pads, so c_t never offers o or u.
 */
export function dealPads(deck: Deck, random: Random): { spelling: Spelling; pads: Pad[] } {
  const whole = nextSpelling(deck, random);
  const { cells, entry, keys, list, missing } = whole;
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

  const listed = new Set(list.entries.map(({ word }) => word.toLowerCase()));
  const wantsVowels = isVowel(right) && !(isUnclued && isShort);
  const doubt = (letter: string): number => {
    const made = cells.map(({ text }, index) => (index === gap ? letter : text.toLowerCase())).join('');
    return listed.has(made) || NEVER.test(made) ? 2 : Number(isVowel(letter) !== wantsVowels);
  };
  // Sorting, where a filter might leave too few: a list can hold every letter of the alphabet.
  const wrong = random.shuffled(keys.filter((key) => key !== right)).sort((a, b) => doubt(a) - doubt(b));
  const letters = random.shuffled([right, ...wrong.slice(0, PADS - 1)]);
  return { spelling, pads: letters.map((letter, index) => ({ x: index * 3 + 1, letter })) };
}
