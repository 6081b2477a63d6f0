// Every word here is in lower case, with a plain apostrophe.
import type { Accent } from './accents';
import { AMERICAN } from './data/american';
import { BRITISH } from './data/british';
import { WORDS } from './data/words';
import { relativesOf } from './evidence';
import type { Reading } from './grapheme';
import { unpackWords } from './packed-data';
import { toReading } from './roles';
import { applyRules, unpackRules, type Rules } from './rules';

// Nothing is unpacked until it is asked for, so that loading the entry does not hold up a game.
let list: { words: string[]; places: number[] } | undefined;
const rules: Partial<Record<Accent, Rules>> = {};
/** By a word's place in the list, so it cannot outgrow the list. */
const foundRoles: Record<Accent, Map<number, readonly string[]>> = { GB: new Map(), US: new Map() };

function unpackList(): { words: string[]; places: number[] } {
  const words = unpackWords(WORDS);
  let end = 0;
  return { words, places: words.map(({ length }) => (end += length) - length) };
}

/** Where a word starts in the list, in letters. A word that is read in two ways is listed twice. */
function placesOf(word: string): readonly number[] {
  const { words, places } = (list ??= unpackList());
  // The list is sorted. Making a map of it would take longer than all the searches that a page makes.
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle] as string) < word) low = middle + 1;
    else high = middle;
  }
  while (words[high] === word) high++;
  return places.slice(low, high);
}

/** Whether a word is on our list. A rare word is not, but a misspelling never is. */
export function isKnownWord(word: string): boolean {
  return placesOf(word).length > 0;
}

function rolesAt(word: string, place: number, accent: Accent): readonly string[] {
  const found = foundRoles[accent].get(place);
  if (found) return found;
  const firstRoles = (other: string): readonly string[] => {
    const [first] = placesOf(other);
    return first === undefined ? [] : rolesAt(other, first, accent);
  };
  const roles = applyRules(
    (rules[accent] ??= unpackRules(accent === 'GB' ? BRITISH : AMERICAN)),
    {
      word,
      ...relativesOf(word, isKnownWord, firstRoles),
      british: accent === 'US' ? rolesAt(word, place, 'GB') : [],
    },
    place,
  );
  foundRoles[accent].set(place, roles);
  return roles;
}

/** The ways to say a word: none if it is unknown, and two for one such as "read". */
export function readingsOf(word: string, accent: Accent): readonly Reading[] {
  return placesOf(word).map((place) => toReading(word, rolesAt(word, place, accent)));
}
