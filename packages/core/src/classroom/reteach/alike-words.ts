import { explainSpelling } from '../../sounds/causes/explain-spelling';
import type { Cause } from '../../sounds/causes/explanation';
import { splitParts } from '../../sounds/parts/split-parts';
import { splitSounds } from '../../sounds/split-sounds';
import type { WordEntry } from '../../words/word-list';
import type { CauseSummary } from '../summary/causes';

/** One sound's letters in a word, or its ending. Two with one `key` are spelled and said alike. */
type Piece = { key: string; before?: string; after?: string; places: number[] };

/** What a child got wrong in a word. */
export type MissedPiece = Piece & { word: string; suffix?: string };

/** These are a rule or a meaning, so a word with the same letters would not teach them. */
const NOT_OF_LETTERS: readonly Cause[] = [
  'capital',
  'apostrophe',
  'double-before-ending',
  'drop-e',
  'y-to-i',
  'homophone',
];

const span = (from: number, length: number): number[] => Array.from({ length }, (_, at) => from + at);

/** A split digraph is one piece, so that cake is like made and not like acorn. */
function piecesOf(word: string, language: string): Piece[] {
  const graphemes = splitSounds(word, { language }) ?? [];
  const pieces: Piece[] = [];
  let end = 0;
  graphemes.forEach(({ letters, sound, joins }, at) => {
    const places = span(end, letters.length);
    end += letters.length;
    const vowel = joins === undefined ? undefined : pieces[joins];
    if (vowel) Object.assign(vowel, { key: `${vowel.key} -e`, places: [...vowel.places, ...places] });
    pieces.push({
      key: `${letters.toLowerCase()} ${sound}`,
      before: graphemes[at - 1]?.letters,
      after: graphemes[at + 1]?.letters,
      places: vowel ? [] : places,
    });
  });
  return pieces.filter(({ places }) => places.length > 0);
}

function endingOf(word: string, suffix: string): Piece {
  return { key: suffix, places: span(word.length - suffix.length, suffix.length) };
}

/** The letters that each misspelling got wrong, the commonest first. */
export function missedPieces({ cause, misspellings }: CauseSummary, language: string): MissedPiece[] {
  if (NOT_OF_LETTERS.includes(cause)) return [];
  return misspellings
    .filter((misspelling) => misspelling.language === language)
    .flatMap(({ word, typed }) => {
      const found = explainSpelling(word, typed, { language }).find((other) => other.cause === cause);
      if (!found) return [];
      const suffix = found.sum?.suffix;
      if (suffix) return [{ ...endingOf(word, suffix), word, suffix }];
      const place = Math.min(found.at, word.length - 1);
      const piece = piecesOf(word, language).find(({ places }) => places.includes(place));
      return piece ? [{ ...piece, word }] : [];
    });
}

export function focusOn(word: string, { places }: Piece): string {
  return word
    .replace(/./g, (letter, at: number) => (places.includes(at) ? `[${letter}]` : letter))
    .replace(/\]\[/g, '');
}

/** The entries that have a missed piece, with it as their focus. Those with the same letters beside it come first. */
export function wordsLike(missed: MissedPiece, entries: readonly WordEntry[], language: string): WordEntry[] {
  const { key, suffix, before, after } = missed;
  const letters = missed.word.charAt(missed.places[0] ?? 0).toLowerCase();
  const pieceIn = (word: string): Piece | undefined => {
    if (!suffix) return piecesOf(word, language).find((piece) => piece.key === key);
    const hasEnding = word.endsWith(suffix) && splitParts(word, { language }).pop()?.kind === 'suffix';
    return hasEnding ? endingOf(word, suffix) : undefined;
  };
  const likeness = (piece: Piece): number => Number(piece.before === before) + Number(piece.after === after);
  return entries
    .flatMap(({ group, ...entry }) => {
      const piece = entry.word.includes(letters) && pieceIn(entry.word);
      return piece ? [{ entry: { ...entry, focus: focusOn(entry.word, piece) }, piece }] : [];
    })
    .sort((a, b) => likeness(b.piece) - likeness(a.piece))
    .map(({ entry }) => entry);
}
