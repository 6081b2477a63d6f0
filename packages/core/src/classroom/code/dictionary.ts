/**
 * What deflate is told that it has seen already: the names of the games, and pieces of common titles and English
 * words. It is written as a hand-in's text is. Codes of version 1 are read with it, so it can never change.
 */
const SEEN =
  'Words that end in |Words with |Adding |The sound |spelt |spelled |silent |double |letters|vowel|consonant|' +
  'Homophones|Prefix|Suffix|Tricky words|Spelling|Review|Grade |Year |Week |: the | and |' +
  'ought|aught|eigh|ight|ible|ably|able|ance|ence|ency|ancy|cious|tious|cial|tial|sure|ture|cian|ssion|ation|' +
  'ically|fully|less|ness|ment|ious|iest|ies|ied|tch|dge|est|ing|inter|super|anti|auto|' +
  'en-US|en-GB|snake|frog|sort|tiles|flower|practice|test|';

export function dictionary(): Uint8Array {
  return Uint8Array.from(SEEN, (char) => (char === '|' ? 0 : char.charCodeAt(0) + 1));
}
