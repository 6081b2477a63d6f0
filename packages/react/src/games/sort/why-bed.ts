import { splitFocus, type WordEntry } from '@learn-em/core';
import type { WordPart } from '@learn-em/core/sounds';
import type { OwnSortMessages } from './messages';
import { sumOfParts } from './sum-of-parts';

const TRICKY_BED = /^tricky$|\b(tricky|exception|heart|sight) words?\b|^palabras difíciles$/;
const SOUND_BED = /\b(as in|sounds? like|suena|como en)\b/;

/** How the list's own text goes into a sentence. It differs for the eye and for a voice. */
export type Quoting = {
  words: (text: string) => string;
  letters: (text: string) => string;
  /** For a bed's name that may hold spellings among its words. The default is `words`. */
  name?: (text: string) => string;
};

export const AS_SHOWN: Quoting = { words: (text) => text, letters: (text) => text };

/** A run of a word's letters. */
type Span = { text: string; start: number; end: number };

function focusSpans(entry: WordEntry): Span[] {
  let end = 0;
  return (splitFocus(entry) ?? []).flatMap(({ text, isFocus }) => {
    end += text.length;
    return isFocus ? { text, start: end - text.length, end } : [];
  });
}

/** "-ing" names the letters ing, and "a_e" those of a-e. */
export const asLetters = (name: string): string => name.replace(/_/g, '-').replace(/^-|-$/g, '');

/** The letters that a bed is named by, in a word with no focus to say where they are. */
function spanNamed(word: string, name: string): Span[] {
  const text = asLetters(name);
  const start = name.startsWith('-') ? word.lastIndexOf(text) : word.indexOf(text);
  return text && start >= 0 ? [{ text, start, end: start + text.length }] : [];
}

/**
 * One sentence on why a word belongs in its bed. A teacher may call a bed anything, so the name only chooses among
 * things that are true of the word. `parts` are missing where the sounds are.
 */
export function whyBed(
  entry: WordEntry,
  bed: string,
  parts: readonly WordPart[] | undefined,
  messages: OwnSortMessages,
  quote = AS_SHOWN,
): string {
  const word = entry.word.trim().normalize();
  const name = bed.toLowerCase();
  const focus = focusSpans(entry);
  const spans = focus.length > 0 ? focus : spanNamed(word, name);
  const pattern = spans.map(({ text }) => text.toLowerCase()).join('-');
  const letters = spans.map(({ text }) => quote.letters(text));
  const found = [quote.words(word), quote.letters(pattern)] as const;
  const [first] = spans;

  function whereLettersAre({ start, end }: Span): string {
    if (end - start === word.length) return messages.sortLook(letters);
    if (spans.length > 1) return messages.sortHas(...found);
    if (end === word.length) return messages.sortEnds(...found);
    return start === 0 ? messages.sortStarts(...found) : messages.sortHas(...found);
  }

  if (first && asLetters(name) === pattern) return whereLettersAre(first);
  if (first && TRICKY_BED.test(name)) return messages.sortTricky(letters);
  if (first && SOUND_BED.test(name)) return messages.sortListen(letters);

  const sum = parts && sumOfParts(word, parts);
  // The sum of "giants" says nothing about its g.
  const isAboutJoin = (at: number): boolean =>
    !first || spans.some(({ start, end }) => start <= at + 1 && at - 1 <= end);
  if (sum?.joins.some(isAboutJoin)) {
    const [terms, { change }] = [quote.words(sum.terms.join(' + ')), sum];
    if (!change) return messages.sortSum(terms, quote.words(word));
    return change.to
      ? messages.sortSumChanges(terms, quote.letters(change.from), quote.letters(change.to))
      : messages.sortSumDrops(terms, quote.letters(change.from));
  }

  const isNamed = name.split(/[\s,:()]+/).some((piece) => asLetters(piece) === pattern);
  return first && isNamed ? whereLettersAre(first) : messages.sortLook(letters);
}
