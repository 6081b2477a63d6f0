import { tokensOf } from '../clean-text';
import type { Cause, Found } from '../reading';
import type { Item } from './items';
import type { Pair } from './pairs';

export type Entry = Omit<Found, 'line'>;

/** An item, or one of its sentences, with what its shape says it is. A `Cause` is text that holds no words. */
export type Part = Item & {
  /** An `entry` is one word, perhaps with its clue or sentence. A `row` is several words. */
  kind: 'entry' | 'row' | 'rule' | Cause;
  entries: Entry[];
  /** The text on either side of the words. */
  before?: string;
  after?: string;
  isLabelled?: boolean;
  /** The two sides of "word - clue". */
  pair?: Pair;
  /** It is a line of a glossary. */
  isTerm?: boolean;
  /** Only spaces part its words, so it may be a phrase. */
  isSplit?: boolean;
  /** A second clue or sentence under a word, which does not end the run of words. */
  isDetail?: boolean;
  /** A paragraph's sentences, any of which may list words. */
  sentences?: Part[];
  /** The lines below it that gave its clue and sentence. If it is left out, so are they. */
  below?: Item[];
};

function partOf(
  { line, text, isMarked, order, isAfterGap, isCell, below }: Item & Pick<Part, 'below'>,
  kind: Part['kind'],
  entries: Entry[],
): Part {
  return { line, text, isMarked, order, isAfterGap, isCell, below, kind, entries };
}

export function entryPart(item: Item, entry: Entry, more?: Partial<Part>): Part {
  return Object.assign(partOf(item, 'entry', [{ order: item.order, ...entry }]), more);
}

export function rowPart(item: Item, words: readonly string[], more?: Partial<Part>): Part {
  return Object.assign(
    partOf(
      item,
      'row',
      words.map((word) => ({ word })),
    ),
    more,
  );
}

export function textPart(item: Item, kind: 'rule' | Cause): Part {
  return partOf(item, kind, []);
}

export function hasWords(part: Part | undefined): boolean {
  return !!part && part.entries.length > 0;
}

/** An unnumbered line with nothing to show that it is a word, and not a heading or a name. */
export function isBare({ kind, isMarked, entries, text }: Part): boolean {
  return (
    kind === 'entry' && !isMarked && entries[0]?.word === text && !entries[0].clue && !entries[0].sentence
  );
}

const ALWAYS_CAPITAL =
  /^(I|I['’]\w+|Mrs?\.?|Ms|Miss|Dr|\w+day|January|February|March|April|May|June|July|August|September|October|November|December|Christmas|Easter|Halloween|Diwali|Eid|Earth|God|English|French|Spanish|England|Britain|Scotland|Wales|Ireland|London|Paris|Europe|Africa|Asia|America|Australia|Romans?|Vikings?|Mars|Venus|TV|OK|UK|USA|DVD)$/;

/** Whether text starts with a capital that its spelling does not call for. */
export function isCapitalised(text: string): boolean {
  return /^[¿¡"“]?\p{Lu}/u.test(text) && !ALWAYS_CAPITAL.test(text);
}

/** How many words an entry has, leaving aside a note in brackets. */
export function sizeOf({ word }: Entry): number {
  if (!word.includes(' ')) return 1;
  return tokensOf(word.replace(/[([].*/, '')).filter((token) => /\p{L}/u.test(token)).length;
}

export function isPlainWord(entry: Entry): boolean {
  return sizeOf(entry) === 1 && !isCapitalised(entry.word);
}
