import type { Cause } from '../../sounds/causes/explanation';

type Teaching = {
  /** Matches the ids of the scheme's weeks that teach the cause. */
  weeks?: RegExp;
  /** The child's rule, where no week near her level teaches it. */
  rule: string;
};

export const TEACHING: Record<Cause, Teaching> = {
  capital: {
    weeks: /-(days|months|calendar)$/,
    rule: 'The name of a person, a place, a day or a month starts with a capital letter.',
  },
  apostrophe: {
    weeks: /contractions|possess|childrens/,
    rule: 'An apostrophe stands where letters are left out, or shows who something belongs to.',
  },
  'double-before-ending': {
    weeks: /doubling|double-drop|-fer$/,
    rule: 'After one short vowel and one consonant, double the consonant before you add -ing, -ed or -er.',
  },
  'drop-e': {
    weeks: /drop-e|double-drop|adding-able|keep-the-e/,
    rule: 'Drop the last e before an ending that starts with a vowel. Keep it before a consonant.',
  },
  'y-to-i': {
    weeks: /-ies$|year-2-y-endings|y-to-i|grade-2-plurals/,
    rule: 'After a consonant, change y to i before you add an ending. Keep the y before -ing.',
  },
  homophone: {
    weeks: /homophones/,
    rule: 'Some words sound the same. Think what the word means before you spell it.',
  },
  ending: {
    weeks:
      /-(s-es|ed|ing|plural-s|plurals|year-1-endings|er-est|ful-less|ment-ness-ly|adding-ly|suffix-rules)$/,
    rule: 'Spell the base word first. Then add its ending, which keeps its spelling however it sounds.',
  },
  'double-letter': {
    weeks: /ll-ss|double-endings|grade-2-syllables|double-letters|doubles-near|one-pair/,
    rule: 'A double letter often comes after a short vowel. Clap the beats, and look for the pair.',
  },
  reversal: {
    weeks: /b-or-d/,
    rule: 'Some letters look alike. Check which way each one faces.',
  },
  order: { rule: 'Say the word slowly, and check that your letters come in the same order.' },
  'split-digraph': {
    weeks: /-[aio]-e(-|$)/,
    rule: 'An e at the end can make the vowel before it say its name.',
  },
  'silent-letter': {
    weeks: /kn-gn|-wr$|silent-|letters-that-wake/,
    rule: 'Some letters are written but not heard. Say them in your head as you spell.',
  },
  'weak-vowel': {
    weeks: /vowels-that-hide|weak-|ar-er-and-or|-le-el$|-al-il$|grade-2-le$|ant-or-ent|ary-ery/,
    rule: 'Some vowels are hard to hear. Say each beat the way it is spelled.',
  },
  'same-sound': { rule: 'One sound can have several spellings. Look at the one that each word uses.' },
  'missing-sound': {
    weeks: /blends/,
    rule: 'Say the word slowly and count its sounds. Write something for every sound.',
  },
  'extra-sound': { rule: 'Read back what you wrote, one sound at a time. Is every sound in the word?' },
  'wrong-sound': {
    weeks: /grade-k-[aeiou]-or-[aeiou]$|short-vowels/,
    rule: 'Say the word, and listen to each sound. Then read back what you wrote.',
  },
};
