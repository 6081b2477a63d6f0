import { hashText, resumeRandom } from '../random/random';
import { alphabetFor } from './alphabets';
import { bareForm } from './bare-form';
import { cellsOf } from './cells';
import { spellingKeysNeeded } from './spelling-keys';
import { keysOpenedBy } from './opened-keys';

/** With fewer wrong keys than this, the right ones would spell out the word. */
const LEAST_WRONG = 8;

/** Wrong keys beyond those that lose a round, so that a last guess is still a choice. */
const SPARE_WRONG = 2;

/** Letters that beginners mix up. Without a k beside it, the c of "cat" would be chosen for her. */
const RIVALS = ['ck', 'bd', 'sz', 'gj', 'fv', 'mn', 'iy'];
const MOST_RIVALS = 3;

const VOWELS = 'aeiou';
const WRONG_VOWELS = 2;

/**
 * A smaller set of `keys` for a beginner: all that the word needs, to guess it or to write it, and enough others to
 * make `wrongGuesses`. The same word always gets the same ones.
 */
export function fewerKeys(
  keys: readonly string[],
  word: string,
  language?: string,
  wrongGuesses = 0,
): string[] {
  const cells = cellsOf(word, language);
  const written = spellingKeysNeeded(word, language);
  const needed = keys.filter((key) => written.includes(key) || keysOpenedBy(key, cells, language).length > 0);

  const place = (key: string): number => resumeRandom(hashText(`${key} ${word}`)).below(1e6);
  const others = keys
    .filter((key) => !needed.includes(key) && /\p{L}/u.test(key))
    .sort((one, other) => place(one) - place(other));

  const alphabet = alphabetFor(word, language)?.letters ?? [];
  const isRival = (key: string): boolean =>
    needed.some((own) => RIVALS.includes(own + key) || RIVALS.includes(key + own));
  // A lone accented or foreign key would give itself away.
  const unusual = needed.filter((key) => !alphabet.includes(key) && /\p{L}/u.test(key));
  const added = others.filter((key) => !alphabet.includes(key));
  const isAlike = (key: string): boolean => unusual.some((own) => bareForm(own) === bareForm(key));
  const wrong = new Set([
    ...[...new Set([...added.filter(isAlike), ...added])].slice(0, unusual.length),
    ...others.filter(isRival).slice(0, MOST_RIVALS),
    ...others.filter((key) => VOWELS.includes(key)).slice(0, WRONG_VOWELS),
    ...others.filter((key) => alphabet.includes(key)),
    ...others,
  ]);
  const chosen = [...wrong].slice(0, Math.max(LEAST_WRONG, wrongGuesses + SPARE_WRONG));
  return keys.filter((key) => needed.includes(key) || chosen.includes(key));
}
