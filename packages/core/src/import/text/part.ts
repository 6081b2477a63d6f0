import { shareOf } from '../clean-text';
import type { Cause, Found } from '../reading';
import type { Item } from './items';
import type { Pair } from './pairs';

export type Entry = Omit<Found, 'line'>;

/** An item, or one sentence of it, with what its shape says it is. A `Cause` is text that holds no words. */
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
  /** Only spaces part its words, so it may be a phrase. */
  isSplit?: boolean;
  /** A second clue or sentence under a word, which does not end the run of words. */
  isDetail?: boolean;
  /** The lines below it that gave its clue and sentence. If it is left out, so are they. */
  below?: Item[];
};

export function entryPart(item: Item, entry: Entry, more?: Partial<Part>): Part {
  return { ...item, kind: 'entry', entries: [{ order: item.order, ...entry }], ...more };
}

export function rowPart(item: Item, words: readonly string[], more?: Partial<Part>): Part {
  return { ...item, kind: 'row', entries: words.map((word) => ({ word })), ...more };
}

export function textPart(item: Item, kind: 'rule' | Cause): Part {
  return { ...item, kind, entries: [] };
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

/** Whether nearly every line of words has an empty line above it, so that a gap means nothing. */
export function isSpacedOut(parts: readonly Part[]): boolean {
  return shareOf(parts.slice(0, 500).filter(hasWords).slice(1), (part) => part.isAfterGap) > 0.7;
}
