// Sounds, word parts, and why a spelling is wrong.
import assert from 'node:assert/strict';
import {
  explainSpelling,
  findFocus,
  likelyMistakes,
  splitParts,
  splitSounds,
  type Cause,
  type Explanation,
  type Grapheme,
  type SoundOptions,
  type WordPart,
} from '@learn-em/core/sounds';

const options: SoundOptions = { language: 'en-GB' };

const cake: Grapheme[] = [
  { letters: 'c', sound: 'k' },
  { letters: 'a', sound: 'eɪ' },
  { letters: 'k', sound: 'k' },
  { letters: 'e', sound: '', joins: 1 },
];
assert.deepEqual(splitSounds('cake', options), cake);
export const otherSound = (grapheme: Grapheme): string | undefined => grapheme.or;

const parts: WordPart[] = [
  { kind: 'prefix', text: 'un' },
  { kind: 'base', text: 'happy' },
  { kind: 'suffix', text: 'ness' },
];
assert.deepEqual(splitParts('unhappiness', options), parts);

assert.equal(findFocus('rain', options), 'r[ai]n');
assert.ok(likelyMistakes('r[ai]n', options).includes('ay'));

const examples: [Cause, string, string][] = [
  ['capital', 'February', 'february'],
  ['apostrophe', "don't", 'dont'],
  ['double-before-ending', 'hopping', 'hoping'],
  ['drop-e', 'making', 'makeing'],
  ['y-to-i', 'babies', 'babys'],
  ['homophone', 'their', 'there'],
  ['ending', 'jumped', 'jumpt'],
  ['double-letter', 'rabbit', 'rabit'],
  ['reversal', 'dog', 'bog'],
  ['order', 'said', 'siad'],
  ['split-digraph', 'cake', 'cak'],
  ['silent-letter', 'knife', 'nife'],
  ['weak-vowel', 'separate', 'seperate'],
  ['same-sound', 'rain', 'rane'],
  ['missing-sound', 'went', 'wet'],
  ['extra-sound', 'sing', 'sling'],
  ['wrong-sound', 'thin', 'fin'],
];
for (const [cause, word, attempt] of examples)
  assert.equal(explainSpelling(word, attempt, options)[0]?.cause, cause);

type OwnExplanation = {
  cause: string;
  expected: string;
  typed: string;
  at: number;
  way?: 'missed' | 'needless';
  sum?: { base: string; suffix: string };
  sound?: string;
};
const [why]: Explanation[] = explainSpelling('hopping', 'hoping', { ...options, ignoreCase: true });
assert.ok(why);
const own: OwnExplanation = why satisfies Pick<Explanation, keyof OwnExplanation>;
assert.deepEqual([own.way, own.sum], ['missed', { base: 'hop', suffix: 'ing' }]);
