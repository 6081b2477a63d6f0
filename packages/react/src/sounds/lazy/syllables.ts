import type { Grapheme } from '@learn-em/core/sounds';

/** A grapheme, and where its letters stand in the word. */
export type PlacedSound = Grapheme & { start: number; end: number };

const VOWEL = /[aeiouæɑɒɔəɛɜɪʊʌ]/;

/** A letter with its own short sound, which holds on to the next consonant: rob-in, but ti-ger. */
const SHORT = /^(aæ|eɛ|iɪ|yɪ|o[ɒɑʌ]|u[ʌʊ])$/;

/** The groups of consonants that can begin a syllable. */
const ONSET = /^([bcfgp][lr]|[dt]r|thr|shr|phr|tw|[gs]u)$/;

/** Those that do so only after another consonant: mon-ster, but oys-ter. */
const LATER_ONSET = /^(s[cpt]r?|spl|squ)$/;

/** Spellings that only ever end a syllable. */
const CLOSING = /^(ck|x|ng|tch|dge?)$/;

export function placed(graphemes: readonly Grapheme[]): PlacedSound[] {
  let end = 0;
  return graphemes.map((grapheme) => ({ ...grapheme, start: end, end: (end += grapheme.letters.length) }));
}

/** The m of rhythm is said with a vowel, but would make a strange chunk. */
const isVowel = ({ letters, sound }: Grapheme): boolean => VOWEL.test(sound) && /[aeiouy]/.test(letters);

export const hasVowel = (sounds: readonly Grapheme[]): boolean => sounds.some(isVowel);

/** Where the syllable of `next` starts, given the vowel before it and the consonants between them. */
function cutBetween(
  vowel: PlacedSound,
  all: PlacedSound[],
  next: PlacedSound,
  mayBeStressed: boolean,
): number {
  // The e of a split digraph stays with its vowel, and so does all that comes before it.
  const consonants = all.slice(
    all.map(({ letters, sound }) => !sound && letters === 'e').lastIndexOf(true) + 1,
  );
  const [first, last] = [consonants[0], consonants[consonants.length - 1]];
  if (!first || !last) return next.start;
  const double = consonants.find(({ letters }) => letters[0] === letters[1]);
  if (double) return double.start + 1;
  if (CLOSING.test(last.letters)) return last.end;
  if (first.letters.startsWith('x')) return first.start + 1;
  if (next.letters === 'le') return last.end - 1;

  // An i that is not stressed holds nothing: an-i-mal, but con-sid-er.
  const isShort = SHORT.test(vowel.letters + vowel.sound) && (mayBeStressed || vowel.sound !== 'ɪ');
  const keeps = isShort && consonants.length === all.length && !/^[tcs]i$/.test(first.letters);
  const beginsSyllable = ({ start }: PlacedSound, index: number): boolean => {
    const spelling = consonants
      .slice(index)
      .map(({ letters }) => letters)
      .join('');
    if (index === 0) return !keeps && (start === last.start || ONSET.test(spelling));
    return start === last.start || ONSET.test(spelling) || LATER_ONSET.test(spelling);
  };
  return (consonants.find(beginsSyllable) ?? next).start;
}

/** Where each syllable starts but the first, by the rules that children are taught: rab-bit, bas-ket, ta-ble. */
export function syllableStarts(sounds: readonly PlacedSound[]): number[] {
  const vowels = sounds.filter(isVowel);
  return vowels.flatMap((vowel, index) => {
    const next = vowels[index + 1];
    if (!next) return [];
    const consonants = sounds.slice(sounds.indexOf(vowel) + 1, sounds.indexOf(next));
    return cutBetween(vowel, consonants, next, index === 0 || vowels[index - 1]?.sound === 'ə');
  });
}
