import type { CauseSummary } from '@learn-em/core/classroom';
import type { Cause } from '@learn-em/core/sounds';

/** What the children did. `missed` and `needless` are said only where every misspelling went that way. */
type Deed = { either: string; missed?: string; needless?: string };

const DEEDS: Record<Cause, Deed> = {
  capital: { either: 'left out a capital letter' },
  apostrophe: {
    either: 'slipped on an apostrophe',
    missed: 'left out the apostrophe',
    needless: 'added an apostrophe',
  },
  'double-before-ending': {
    either: 'mixed up when to double the letter',
    missed: 'did not double the letter',
    needless: 'doubled a letter that stays single',
  },
  'drop-e': {
    either: 'mixed up when to drop the e',
    missed: 'did not drop the e',
    needless: 'dropped an e that stays',
  },
  'y-to-i': {
    either: 'mixed up when y changes to i',
    missed: 'did not change y to i',
    needless: 'changed a y that stays',
  },
  homophone: { either: 'wrote another word that sounds the same' },
  ending: { either: 'got the ending wrong', missed: 'left off the ending', needless: 'added an ending' },
  'double-letter': {
    either: 'mixed up single and double letters',
    missed: 'wrote one letter for two',
    needless: 'wrote two letters for one',
  },
  reversal: { either: 'reversed a letter' },
  order: { either: 'put letters in the wrong order' },
  'split-digraph': {
    either: 'slipped on a split digraph (silent e)',
    missed: 'left out the e of a split digraph',
    needless: 'added an e that changes the vowel',
  },
  'silent-letter': { either: 'slipped on a silent letter', missed: 'left out a silent letter' },
  'weak-vowel': { either: 'misspelled a vowel that is hard to hear' },
  'same-sound': { either: 'chose another spelling of the right sound' },
  'missing-sound': { either: 'left out a sound' },
  'extra-sound': { either: 'added a sound' },
  'wrong-sound': { either: 'wrote a different sound' },
};

export const children = (count: number): string => (count === 1 ? '1 child' : `${count} children`);

export function causeSentence({ cause, pupils, misspellings }: CauseSummary): string {
  const [way, ...others] = new Set(misspellings.map((misspelling) => misspelling.way));
  const deed = DEEDS[cause];
  return `${children(pupils.length)} ${(others.length === 0 && way && deed[way]) || deed.either}`;
}
