import { bareForm } from '../letters/bare-form';
import { composed } from '../letters/normal-form';

/** Scripts written without spaces, or with endings joined on, where a word has no edges to find. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** English endings that leave a three-letter word in plain sight: cats, running. */
const ENDING = /^(e?s|.?ed|.?ing)$/i;

/** Text in its bare form, and where in the text each character of that came from. The last place is the end. */
function flatten(text: string): { flat: string; places: number[] } {
  let flat = '';
  const places: number[] = [];
  for (const { 0: piece, index } of text.matchAll(/[a-z]+|\s+|[^]/g)) {
    if (/^[a-z]/.test(piece)) {
      flat += piece;
      for (let at = 0; at < piece.length; at++) places.push(index + at);
      continue;
    }
    // What cannot be seen is kept, since a Persian word ends at a non-joiner.
    const bare = piece > '~' && /\p{Cf}/u.test(piece) ? piece : bareForm(piece);
    flat += bare;
    places.push(...Array<number>(bare.length).fill(index));
  }
  return { flat, places: [...places, text.length] };
}

/**
 * A clue or sentence cut wherever it gives the word away. A blank belongs between each piece and the next.
 * A long word is also cut out of longer words (rain, rainbow); a short one is not (an, ant).
 */
export function splitAroundWord(text: string, word: string): string[] {
  return split(text, word, false);
}

/** The same for a translation, which often holds the word itself with more on either side: bus, autobuses. */
export function splitTranslation(translation: string, word: string): string[] {
  return split(translation, word, true);
}

function split(text: string, word: string, isKin: boolean): string[] {
  const source = composed(text);
  const { flat, places } = flatten(source);
  const target = flatten(composed(word)).flat;
  const isLong = Math.max(target.length, composed(word).length) > 3;
  const pieces: string[] = [];
  let from = 0;
  for (let at = target ? flat.indexOf(target) : -1; at >= 0; at = flat.indexOf(target, at + 1)) {
    const [start = 0, end = 0] = [places[at], places[at + target.length]];
    if (start < from) continue;
    const startsWord = !/[\p{L}\p{M}]$/u.test(source.slice(Math.max(0, start - 2), start));
    const rest = /^[\p{L}\p{M}]*/u.exec(source.slice(end))?.[0] ?? '';
    const isWhole = startsWord && (rest === '' || (target.length === 3 && ENDING.test(rest)));
    const isInside = (isKin && target.length > 2) || (isLong && (startsWord || rest === ''));
    if (isWhole || isInside || UNSPACED.test(target)) {
      pieces.push(source.slice(from, start));
      from = end;
    }
  }
  return [...pieces, source.slice(from)];
}

/** A clue or sentence with `blank` wherever it gives the word away. */
export function blankWord(text: string, word: string, blank = '___'): string {
  return splitAroundWord(text, word).join(blank);
}
