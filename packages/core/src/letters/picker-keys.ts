import { hashText, resumeRandom } from '../random/random';
import { alphabetFor, alphabetOfScript, type Alphabet } from './alphabets';
import { cellsOf } from './cells';
import { keyOf } from './fold';
import { graphemes } from './graphemes';
import { keysOpenedBy } from './opened-keys';

const MOST_KEYS = 60;

/** How many keys a word gets in a script with no alphabet, so that the right ones do not stand out. */
const CLUSTER_KEYS = 21;

const MOST_CLUSTER_TRIES = 5000;

/** Wrong keys for a Latin-script word that has used up its alphabet. */
const SPARE_LATIN = 'æœßðþŋəɛɔʃʒɣʉ';

/** A cluster like `model` with another base letter from nearby in the same script. */
function lookalike(model: string, offset: number): string {
  const [base = '', ...marks] = model;
  // Neighbouring Hangul syllables differ only in a rare final consonant; 28 apart, the vowel changes.
  const step = /\p{sc=Hang}/u.test(base) ? 28 : 1;
  const point = Math.min(Math.abs((base.codePointAt(0) ?? 0) + offset * step), 0x10ffff);
  return String.fromCodePoint(point) + marks.join('');
}

/** `count` keys that are not taken, and that belong beside `models`. The same word gets the same ones. */
function decoys(
  models: string[],
  isTaken: (key: string) => boolean,
  count: number,
  alphabet: Alphabet | undefined,
): string[] {
  const random = resumeRandom(hashText(models.join('')));
  const script = alphabetOfScript(alphabet?.letters[0] ?? '');
  const spare = [...(script?.letters ?? []), ...(script?.language === 'en' ? SPARE_LATIN : '')];
  const found: string[] = [];
  for (let tries = 0; found.length < count; tries++) {
    // The search widens, so it ends however small the script is.
    const reach = 8 + ((tries * tries) >> 11);
    const cluster = random.pick(models);
    // Too few letters can begin some clusters, such as those of old Korean, so in the end the first stands alone.
    const model = tries < MOST_CLUSTER_TRIES ? cluster : ([...cluster][0] ?? cluster);
    const key = spare[tries] ?? lookalike(model, random.below(2 * reach + 1) - reach);
    const isLetter = /^[\p{Ll}\p{Lo}]/u.test(key) && graphemes(key).length === 1;
    const isNear = tries > 300 || tries < spare.length || runOf(key) === runOf(model);
    const isFit = isLetter && isNear && !found.includes(key) && keyOf(key, alphabet) === key;
    // Asked last, because it compares the key with every cell of the word.
    if (isFit && !isTaken(key)) found.push(key);
  }
  return found;
}

/**
 * Which run of like letters a cluster starts in. Small scripts sit side by side in Unicode, in blocks of 128,
 * and those of India and Thailand keep their vowels apart from the consonants that can carry a mark.
 */
function runOf(cluster: string): string {
  const point = cluster.codePointAt(0) ?? 0;
  if (point >= 0x3400 && point <= 0xd7a3) return 'Han or Hangul';
  const place = point & 127;
  const isIndic = point >= 0x900 && point < 0xd80;
  const run = isIndic
    ? Number(place > 0x14) + Number(place > 0x39)
    : Number(point >> 7 === 28 && place > 0x2e);
  return `${point >> 7}.${run}`;
}

/** The picker's keys for a word: every key that it needs, and at least `wrongKeys` that it does not. */
export function pickerKeys(word: string, language: string | undefined, wrongKeys: number): string[] {
  const alphabet = alphabetFor(word, language);
  const letters = alphabet?.letters ?? [];
  const cells = cellsOf(word, language);
  const needed = [...new Set(cells.flatMap(({ key }) => key ?? []))];
  if (needed.length === 0) return [...letters];

  const foreign = needed.filter((key) => !letters.includes(key));
  const isRight = (key: string): boolean => keysOpenedBy(key, cells, language).length > 0;
  const right = letters.filter(isRight);
  const room = Math.max(wrongKeys, MOST_KEYS - right.length - foreign.length);
  const wrong = letters.filter((key) => !right.includes(key)).slice(0, room);
  // A lone foreign key at the end of the alphabet would give itself away, so each gets company.
  const company = alphabet ? foreign.length * 2 : Math.max(CLUSTER_KEYS - needed.length, needed.length);
  const count = Math.min(Math.max(company, wrongKeys - wrong.length), room - wrong.length);
  const isTaken = (key: string): boolean => letters.includes(key) || isRight(key);
  const extra = decoys(foreign.length > 0 ? foreign : needed, isTaken, count, alphabet);
  return [
    ...letters.filter((key) => right.includes(key) || wrong.includes(key)),
    ...[...foreign, ...extra].sort(),
  ];
}
