import { splitAroundWord } from '../../words/blank-word';
import { tokensOf } from '../clean-text';

/** A hyphen needs a space on one side at least, so that "well-known" stays whole. */
const BETWEEN = /\s*(?:-{1,2}>|=>|→|[–—―‒−]|-{2,}|[:：=]+(?!\/\/)|\.{4,})\s*|\s+-\s*(?=[^\s-])|-\s+/;

/** The hyphen of an ending or a prefix parts nothing: "Adding -er", "un- and dis-". */
const AFFIX =
  /\s-(e?s|ed|er|est|ing|ly|le|el|al|ful|less|ness|ment|\w{0,2}(ion|ous|ure|ble|ial|ian|[ae]nce))\b|\b(un|dis|mis|re|pre|sub|anti|auto|inter|i[lmr])-\s/g;

export type Pair = { left: string; right: string; between: string };

/** The two sides of "word - clue" or "word: clue". */
export function pairOf(text: string): Pair | undefined {
  // A dash inside brackets belongs to the note there.
  const head = text
    .slice(0, 400)
    .replace(/\([^()]*\)/g, hide)
    .replace(AFFIX, hide);
  const match = BETWEEN.exec(head);
  if (!match || match.index === 0) return undefined;
  const right = text.slice(match.index + match[0].length).trim();
  return right ? { left: text.slice(0, match.index).trim(), right, between: match[0].trim() } : undefined;
}

function hide(text: string): string {
  return 'x'.repeat(text.length);
}

/** Whether text holds a word, or a form of it whose last letter has changed: carry, carried. */
function usesWord(text: string, word: string): boolean {
  if (text.length > 1000 || word.length > 100) return false;
  // Nearly every sentence has its word just as it is, which is far quicker to find.
  if (text.split(/[ .,!?]/).includes(word)) return true;
  const stem = /^([a-z]{2,})(?:[ye]|fe?)$/i.exec(word)?.[1];
  return (
    splitAroundWord(text, word).length > 1 ||
    (!!stem && new RegExp(`\\b${stem}(ie[sdr]|iest|ing|ves)\\b`, 'i').test(text))
  );
}

export function isSentence(text: string): boolean {
  return /^["“‘'(¿¡]?[\p{Lu}\p{Lo}].*[.!?。]["”’')]?$/u.test(text) && tokensOf(text).length > 1;
}

export function isSentenceFor(text: string, word: string): boolean {
  return isSentence(text) && usesWord(text, word.replace(/[\s*•.]+$/, ''));
}

/** Text beside a word is its clue, or its sentence, or a clue and then a sentence. */
export function describe(word: string, text: string): { clue?: string; sentence?: string } {
  const [, clue, sentence] = text.length < 700 ? (/^(.+)(?:\s[-–—|]\s|\t)(.+)$/.exec(text) ?? []) : [];
  if (clue && sentence && isSentenceFor(sentence, word)) return { clue, sentence: unquote(sentence) };
  const quoted = unquote(text);
  const isExample = isSentenceFor(quoted, word) || (quoted !== text && usesWord(quoted, word));
  return isExample ? { sentence: quoted } : { clue: text };
}

function unquote(text: string): string {
  return text.replace(/^(?:["“]([^"“”]+)["”]|[‘'](.+)[’']|\(([^()]+)\))(\.?)$/, '$1$2$3$4');
}
