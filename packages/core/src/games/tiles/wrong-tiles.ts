import type { Aim } from '../../arcade/aim';
import { looksRude } from '../../arcade/looks-rude';
import { lettersOnOffer, wrongKeys, wrongLetters } from '../../arcade/wrong-letters';
import { baseLanguage } from '../../letters/alphabets';
import { bareForm } from '../../letters/bare-form';
import { cellsOf } from '../../letters/cells';
import { hasLetter } from '../../letters/graphemes';
import type { Random } from '../../random/random';
import { edgesOf, tileFor, type Piece } from './pieces';

const WRONG_TILES = 3;

/** At most this many are aimed at the focus, so that the rest of the word asks for a choice too. */
const AT_THE_FOCUS = 2;

/** Letters that are one another's mirror image. Beginners cannot yet tell them apart side by side. */
const MIRRORS = /[bdpq]/g;

/** The spellings of two or three letters that are taught in the first year of English. */
const FIRST_GRAPHEMES =
  /^(ff|ll|ss|zz|ck|ch|sh|th|wh|ph|ng|nk|qu|tch|a[iyruw]|e[earw]|i[er]|o[aeioruwy]|u[er]|igh|air|are|ear|ore)$/i;

/** A longer piece is a part of a word, and not one sound. */
const LONGEST_GRAPHEME = 3;

/** The list of rude words has xx, which is also the mistake to offer for mixing. */
const readsRudely = (text: string): boolean => text !== 'xx' && looksRude(text);

/** A wrong tile, and the index of the piece that it could be taken for. */
type Rival = { text: string; piece: number };

export type CutWord = { word: string; language: string; pieces: readonly Piece[] };

/** The one piece near an aim that can be changed to make an attempt, if there is one: y for the i of c-r-i-ed. */
function rivalFor({ word, pieces }: CutWord, attempt: string, { start, end }: Aim): Rival[] {
  const edges = edgesOf(pieces.map(({ text }) => text));
  return pieces
    .flatMap(({ text: own }, piece) => {
      const [from = 0, to = 0] = edges.slice(piece);
      const text = attempt.slice(from, attempt.length - (word.length - to));
      const fits = to >= start && from < end && word.slice(0, from) + text + word.slice(to) === attempt;
      // An e that is wrongly kept goes on the ending's tile: eing.
      return fits && text && text !== `${own}e` ? { piece, text } : [];
    })
    .filter(({ piece, text }) => (edges[piece + 1] ?? 0) > start || /(.)\1$/.test(text))
    .slice(0, 1);
}

/** Each mistake, written into the piece that holds it: happy and hapi for happi. */
function rivalsAt(cut: CutWord, aim: Aim): Rival[] {
  const { word, pieces } = cut;
  const { start, end, splitE, isFocus, mistakes } = aim;
  const edges = edgesOf(pieces.map(({ text }) => text));
  const piece = edges.findIndex((edge) => edge > start) - 1;
  const [from = 0, to = 0] = edges.slice(piece);
  // A mistake at a join may belong to the piece before it: pp for the p of h-o-p-ing.
  if (isFocus && !splitE && (end > to || (start === from && end === word.length)))
    return mistakes.flatMap((mistake) =>
      rivalFor(cut, word.slice(0, start) + mistake + word.slice(end), aim),
    );
  if (end > to) return [];
  const holdsE = !!splitE && splitE < to;
  const after = holdsE ? word.slice(end, splitE) + word.slice(splitE + 1, to) : word.slice(end, to);
  // Before a last consonant, a split digraph is a vowel team's closest rival: rane for rain.
  const canSplit = start === from && end === to && /^[^aeiouwxy]$/.test(word.slice(end));
  const splits = mistakes.filter((mistake) => mistake.includes('-'));
  // Within a longer piece, a doubled letter looks like nothing that a child writes: tionn, mentt.
  const isWithin = !isFocus && end - start < to - from;
  const others = mistakes.filter(
    (mistake) => !splits.includes(mistake) && !(isWithin && /([^aeiou])\1/.test(mistake)),
  );
  return [...others.slice(0, 1), ...(canSplit ? splits : []), ...others.slice(1)].map((mistake) => ({
    piece,
    text: word.slice(from, start) + mistake + after,
  }));
}

/** For each piece, the same with one letter changed for those that are most like it. */
function lookAlikes({ word, language, pieces }: CutWord, random: Random): Rival[][] {
  const keys = lettersOnOffer(word, language);
  return pieces.map(({ text }, piece) => {
    const cells = cellsOf(text, language);
    const changed = random.below(cells.length);
    const key = cells[changed]?.key;
    if (!key || !tileFor(pieces, piece)) return [];
    const letters = wrongLetters(key, wrongKeys(key, keys, language), random);
    const isDouble = cells.length === 2 && cells[0]?.key === cells[1]?.key;
    const texts = letters.map((letter) =>
      cells.map((cell, index) => (isDouble || index === changed ? letter : cell.text)).join(''),
    );
    // A beginner has never met rl, so she is offered a real spelling, or else a lone letter.
    const isGrapheme =
      baseLanguage(language) === 'en' && cells.length > 1 && cells.length <= LONGEST_GRAPHEME;
    const offered = isGrapheme ? [...texts.filter((one) => FIRST_GRAPHEMES.test(one)), ...letters] : texts;
    return offered.map((one) => ({ piece, text: one }));
  });
}

/** The word with a tile in place of one piece, and as much of it as has been read when that tile is reached. */
function readings(pieces: readonly Piece[], piece: number, tile: string): string[] {
  const [letters = '', e] = tile.split(/-(?=e$)/);
  const texts = pieces.map(({ text, joins }, index) =>
    index === piece ? letters : joins === piece ? '' : text,
  );
  if (e) texts.splice(piece + 2, 0, e);
  return [texts.join(''), texts.slice(0, piece + 1).join('')];
}

/** Whether the tile would spell the word rightly somewhere, and yet be refused: ss for mis-s-pell, a-e for h-a-ve. */
function isRightToo({ word, pieces }: CutWord, tile: string): boolean {
  const [letters = '', e] = tile.toLowerCase().split(/-(?=e$)/);
  return edgesOf(pieces.map(({ text }) => text)).some((edge, index) => {
    const rest = word.slice(edge).toLowerCase();
    const own = tileFor(pieces, index)?.toLowerCase();
    if (!own || own === tile.toLowerCase() || !rest.startsWith(letters)) return false;
    return e ? /^[^aeiou]{1,2}e/.test(rest.slice(letters.length)) : letters.length > own.length;
  });
}

/** A wrong tile for a piece with a capital has one too, so that the capital does not give the right one away. */
function inCaseOf(piece: string, tile: string, language: string): string {
  const isTurkish = /^(tr|az)\b/i.test(language);
  const capital = (text: string): string => (isTurkish ? text.replace(/i/g, 'İ') : text).toUpperCase();
  if (/^\p{Lu}{2}/u.test(piece)) return capital(tile).replace(/-E$/, '-e');
  return /^\p{Lu}/u.test(piece) ? tile.replace(/^./u, capital) : tile;
}

/** A few tiles that a child could take for the word's own, the likeliest at its focus. */
export function wrongTiles(cut: CutWord, aims: readonly Aim[], random: Random): string[] {
  const { word, language, pieces } = cut;
  const own = pieces.flatMap((_, index) => tileFor(pieces, index) ?? []);
  const chosen: string[] = [];

  const bringsMirror = (tile: string): boolean =>
    !!bareForm(tile)
      .match(MIRRORS)
      ?.some((letter) => !bareForm(word).includes(letter));
  const isRude = (tile: string): boolean =>
    readsRudely(tile) ||
    pieces.some(
      (_, piece) =>
        tileFor(pieces, piece) &&
        tileFor(pieces, piece) !== tile &&
        readings(pieces, piece, tile).some((text) =>
          [...text.split(' '), text.replace(/ /g, '')].some(readsRudely),
        ),
    );

  /** Takes the first `count` of the rivals that will do. Only the focus may have a twin of one of the word's tiles. */
  function take(rivals: readonly Rival[], count: number, mayBeTwin = false): void {
    const most = Math.min(chosen.length + count, WRONG_TILES);
    for (const { text, piece } of rivals) {
      if (chosen.length >= most) return;
      const tile = inCaseOf(pieces[piece]?.text ?? '', text, language);
      const taken = [...chosen, ...(mayBeTwin ? [tileFor(pieces, piece)] : own)];
      if (!hasLetter(tile) || taken.includes(tile) || bringsMirror(tile)) continue;
      if (!isRightToo(cut, tile) && !isRude(tile)) chosen.push(tile);
    }
  }

  for (const aim of aims) if (aim.isFocus) take(rivalsAt(cut, aim), AT_THE_FOCUS, true);
  // The focus has its own mistakes, which are better than a change to one of its graphemes.
  const isInFocus = (aim: Aim): boolean =>
    aims.some(
      ({ isFocus, start, end }) => isFocus && end === word.length && end - start > 2 && start <= aim.start,
    );
  for (const aim of random.shuffled(aims))
    if (!aim.isFocus && !isInFocus(aim)) take(rivalsAt(cut, aim).slice(0, 2), 1);
  // A letter changed at random in a long piece makes nonsense, so the short pieces come first.
  const isLong = ([rival]: Rival[]): number => Number((pieces[rival?.piece ?? -1]?.text.length ?? 0) > 2);
  const alike = random.shuffled(lookAlikes(cut, random)).sort((a, b) => isLong(a) - isLong(b));
  for (const rivals of [...alike, ...alike, ...alike]) take(rivals, 1);
  return chosen;
}
