import type { Sentence, Slip } from './sentence';
import { wordSum, type WordSum } from './word-sum';

/** A stretch of a sentence. A `word` is in the list's language, and `letters` are said by name. */
export type Piece = {
  kind: 'text' | 'word' | 'letters';
  text: string;
  /** Which of a word's letters the sentence is about, since "the a in separate" could be either. */
  underline?: [start: number, end: number];
  /** It is part of a word sum, which is kept together. */
  isSum?: boolean;
};

const piece =
  (kind: Piece['kind']) =>
  (text = ''): Piece => ({ kind, text });
const [asText, asWord, asLetters] = [piece('text'), piece('word'), piece('letters')];

/** Where the base changes, the sum goes on to show the result. */
function sumPieces({ base, suffix, join, result }: WordSum): Piece[] {
  const added = join === 'double' ? [base.slice(-1), suffix] : [suffix];
  const sum = [asWord(base), ...added.flatMap((letters) => [asText(' + '), asLetters(letters)])];
  return join === 'add' || join === 'double' ? sum : [...sum, asText(' = '), asLetters(result)];
}

function wordPiece({ word, expected, at }: Slip): Piece {
  const isUnderlined = /\p{L}/u.test(expected) && word.startsWith(expected, at);
  return { ...asWord(word), ...(isUnderlined && { underline: [at, at + expected.length] }) };
}

function slotPieces(name: string, slip: Slip, { slots }: Sentence): Piece[] {
  if (name === 'word') return [wordPiece(slip)];
  if (name === 'base') return [asWord(slip.sum?.base)];
  if (name === 'suffix') return [asLetters(`-${slip.sum?.suffix}`)];
  if (name === 'sum') {
    const sum = wordSum(slip.word, slip);
    return sum ? sumPieces(sum).map((it) => ({ ...it, isSum: true })) : [];
  }
  const letters: Record<string, string | undefined> = {
    expected: slip.expected,
    typed: slip.typed,
    ...slots,
  };
  return [asLetters(letters[name])];
}

/** A message with its slots filled in. */
export function fillSlots(message: string, slip: Slip, sentence: Sentence): Piece[] {
  return message
    .split(/\{(\w+)\}/)
    .flatMap((text, index) => (index % 2 ? slotPieces(text, slip, sentence) : text ? asText(text) : []));
}
