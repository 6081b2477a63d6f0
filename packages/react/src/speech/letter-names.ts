import { asWritten } from '../locales/grammar';

/** Letters as they are said: capitals, which no voice takes for the word "a", and `blank` inside a split digraph. */
export function letterNames(letters: string, names: { blank: string; apostropheName?: string }): string {
  function nameOf(letter: string): string {
    if (letter === '-' && /^.-e$/i.test(letters)) return names.blank;
    if (/['’]/.test(letter)) return names.apostropheName ?? letter;
    // The capital of ß is two letters.
    return letter === 'ß' ? letter : letter.toUpperCase();
  }
  return (letters.replace(/^-/, '').match(/\P{M}\p{M}*/gu) ?? []).map(nameOf).join(', ');
}

/** Letters for a message that is read aloud, to be named by the list's voice. As a word, ai and ay would sound alike. */
export function spelledOut(letters: string, names: { blank: string; apostropheName?: string }): string {
  const said = letterNames(letters, names).split(', ');
  const isOurs = (name: string): boolean => name === names.blank || name === names.apostropheName;
  // A run of letters is kept together, since a voice pauses between two pieces.
  return said
    .map((name) => (isOurs(name) ? name : asWritten(name)))
    .join(', ')
    .replace(/\u2069, \u2068/g, ', ');
}
