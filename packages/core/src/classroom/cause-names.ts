import type { Cause } from '../sounds/causes/explanation';

type CauseName = { name: string; meaning: string };

/** Each cause in a teacher's words. */
export const causeNames: Record<Cause, CauseName> = {
  capital: { name: 'Capital letters', meaning: 'A capital that the word needs was left out.' },
  apostrophe: { name: 'Apostrophes', meaning: 'Left out, not needed, or in the wrong place.' },
  'double-before-ending': {
    name: 'Doubling before an ending',
    meaning: 'When to double the last letter: hopping, but jumping.',
  },
  'drop-e': { name: 'Dropping the e', meaning: 'When the e goes before an ending: hoping, but hopeful.' },
  'y-to-i': { name: 'Changing y to i', meaning: 'When y changes before an ending: cried, but played.' },
  homophone: { name: 'Homophones', meaning: 'Another word that sounds the same.' },
  ending: { name: 'Endings', meaning: 'An ending such as -ed or -es was misspelled, left off or added.' },
  'double-letter': { name: 'Double letters', meaning: 'One letter for two, or two for one.' },
  reversal: { name: 'Reversed letters', meaning: 'Letters that mirror each other, such as b and d.' },
  order: { name: 'Letter order', meaning: 'The right letters, the wrong way round.' },
  'split-digraph': {
    name: 'Split digraphs (silent e)',
    meaning: 'The e that changes a vowel, as in cake, was left out or added.',
  },
  'silent-letter': { name: 'Silent letters', meaning: 'A letter that cannot be heard was left out.' },
  'weak-vowel': { name: 'Unstressed vowels', meaning: 'A vowel that is hard to hear, as in garden.' },
  'same-sound': {
    name: 'Right sound, other spelling',
    meaning: 'The sound was heard correctly, and spelled as it is in other words.',
  },
  'missing-sound': { name: 'A sound left out', meaning: 'A sound in the word was given no letter.' },
  'extra-sound': { name: 'A sound added', meaning: 'A letter was written for a sound that is not there.' },
  'wrong-sound': {
    name: 'A different sound',
    meaning: 'The letters spell another sound, as fin does for thin.',
  },
};
