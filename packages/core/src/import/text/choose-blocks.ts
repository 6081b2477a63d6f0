import { shareOf, tokensOf } from '../clean-text';
import { isEnglish } from '../list/english';
import type { Block } from './blocks';
import { mentionsWords, namesAdvice, namesWords } from './labels';
import { isSentence } from './pairs';
import { isCapitalised, type Entry, type Part } from './part';

/** How surely a block is the list: from a remark that only has the shape of one, up to a plain list. */
const REMARK = 0;
const STRAY = 1;
const POSSIBLE = 2;
const LIKELY = 3;
const LIST = 4;

export type Choice = {
  kept: Set<Block>;
  /** Left out, though they look like words. */
  doubted: Set<Block>;
  /** The words stand clear of the text round them, so that text needs no check. */
  isClear: boolean;
};

/**
 * Chooses the blocks that hold the words. Beside a numbered or bulleted run, only another plain list counts.
 * In a message, strays such as a signature do not. In a bare list everything does.
 * `hasTable` says that the document's words have already been found in a table.
 */
export function chooseBlocks(blocks: readonly Block[], hasProse: boolean, hasTable: boolean): Choice {
  const isMessage = hasProse || blocks.some(readsAsProse);
  const hasRun =
    hasTable ||
    blocks.some((block) => block.form === 'marked' && block.parts.length > 1 && rankOfRun(block) === LIST);
  const ranks = blocks.map((block, index) => rankOf(block, blocks[index + 1], hasRun));
  const best = hasTable ? LIST : ranks.reduce((most, rank) => Math.max(most, rank), REMARK);
  const least = hasRun ? LIST : Math.min(best, !isMessage ? STRAY : best === LIST ? LIKELY : POSSIBLE);
  const isDoubted = (block: Block, rank: number): boolean =>
    rank === LIKELY ||
    (rank > REMARK && block.form === 'column' && block.entries.length > 4) ||
    (rank === POSSIBLE &&
      block.form === 'row' &&
      !!block.parts[0]?.isLabelled &&
      block.entries.filter(isPlainWord).length > 2);
  return {
    kept: new Set(blocks.filter((_, index) => (ranks[index] ?? 0) >= least)),
    doubted: new Set(blocks.filter((block, index) => isDoubted(block, ranks[index] ?? 0))),
    isClear: best >= POSSIBLE,
  };
}

/** A sentence with commas, a list of instructions, or a paragraph under its subject. */
function readsAsProse({ form, parts, entries }: Block): boolean {
  if (form === 'row') return isSentence(parts[0]?.text ?? '');
  const isProse = ({ word, clue = '' }: Entry): boolean =>
    isCapitalised(word) && (form === 'marked' ? /^\S+ \p{Ll}/u.test(word) : isSentence(clue));
  return shareOf(entries, isProse) >= 0.5;
}

function rankOf(block: Block, next: Block | undefined, hasRun: boolean): number {
  if (block.form === 'marked') return rankOfRun(block);
  if (describes(block, next)) return REMARK;
  return block.form === 'row' ? rankOfRow(block, hasRun) : rankOfColumn(block);
}

function sizeOf({ word }: Entry): number {
  return word.includes(' ')
    ? tokensOf(word.replace(/[([].*/, '')).filter((token) => /\p{L}/u.test(token)).length
    : 1;
}

/** One word, or a short phrase that does not start as a sentence does. */
function isWordlike(entry: Entry): boolean {
  return sizeOf(entry) <= (isCapitalised(entry.word) ? 1 : 3);
}

function isPlainWord(entry: Entry): boolean {
  return sizeOf(entry) === 1 && !isCapitalised(entry.word);
}

function rankOfRun({ parts, entries, above }: Block): number {
  if (entries.length === 0 || namesAdvice(above?.text ?? ''))
    return entries.some(({ sentence }) => sentence) ? LIST : REMARK;
  const isWords = (part: Part): boolean =>
    part.kind === 'row' ? (part.isLabelled ?? !isCapitalised(part.text)) : part.entries.some(isWordlike);
  const share = shareOf(parts, isWords);
  const isNames = entries.length >= parts.length && entries.every(({ word }) => !/ \p{Ll}{3}/u.test(word));
  if (share >= 0.6 || (isNames && above?.kind === 'heading' && namesWords(above.text)))
    return parts.length > 1 || entries.length > 1 || entries.every(isPlainWord) ? LIST : STRAY;
  return entries.length >= parts.length ? STRAY : REMARK;
}

function rankOfColumn({ parts, entries, above, isSigned }: Block): number {
  if (above?.kind === 'heading' && namesAdvice(above.text) && !entries.some(({ sentence }) => sentence))
    return REMARK;
  if (
    parts.some((part) => part.isLabelled ?? part.after) ||
    shareOf(entries, ({ sentence }) => sentence) >= 0.5
  )
    return LIST;
  const isLower =
    shareOf(entries, ({ word, clue }) => (clue ? !/^\p{Lu}/u.test(word) : !isCapitalised(word))) >= 0.5;
  if (isSigned && (!isLower || entries.length < 3)) return REMARK;
  if (shareOf(entries, isWordlike) < 0.5) return STRAY;
  const isNamed = !!above && !above.entries.length && !isSentence(above.text) && namesWords(above.text);
  const isAttached = !!above?.isMarked && above.entries.length > 0 && !parts[0]?.isAfterGap;
  if (isLower)
    return entries.length > 2 || isNamed || (isAttached && entries.every(isPlainWord)) ? LIST : LIKELY;
  // "Reading: fables" in a newsletter has the shape of a word and its clue.
  if (entries.some(({ clue }) => clue)) return entries.length > 1 ? POSSIBLE : STRAY;
  return isNamed && entries.length > 1 ? LIST : entries.length > 2 ? LIKELY : STRAY;
}

function rankOfRow({ parts, entries, above, isSigned }: Block, hasRun: boolean): number {
  const { text, before, isLabelled } = parts[0] as Part;
  const isSingle = shareOf(entries, (entry) => sizeOf(entry) === 1) >= 0.6;
  if (before === undefined) {
    if (isSigned && shareOf(entries, isPlainWord) < 0.6) return REMARK;
    const isNamed = !!above && !above.entries.length && namesWords(above.text);
    if (isSentence(text))
      return entries.every((entry) => sizeOf(entry) === 1) && (isNamed || entries.length > 4)
        ? LIKELY
        : STRAY;
    if (shareOf(entries, isWordlike) < 0.6 || (isCapitalised(text) && entries.length < 3)) return STRAY;
    return isSingle || !hasRun ? LIST : STRAY;
  }
  if (isSpellings(entries, '')) return REMARK;
  if (isLabelled) {
    if (namesAdvice(`${before}:`) && !mentionsWords(before)) return REMARK;
    return namesWords(before) && (!hasRun || (isSingle && tokensOf(before).length <= 5)) ? LIST : POSSIBLE;
  }
  // "The words are ..." says what they are, where "We will practise ..." may go on to anything.
  const saysSo =
    mentionsWords(before) && /\b(are|is|be|include|son|sont|sind|words|spellings)\s*$/i.test(before);
  if (saysSo) return hasRun ? LIKELY : LIST;
  return /learn|practi|spell|word/i.test(text) ? POSSIBLE : REMARK;
}

/** Whether a line says what the words below it have in common, as in "Week 3: ai, ay, a-e". */
function describes({ form, parts, entries }: Block, next: Block | undefined): boolean {
  const [part] = parts;
  if (!part || !next || parts.length > (next.form === 'marked' ? 2 : 1) || part.after || entries[0]?.sentence)
    return false;
  const isJustAbove = next.above === parts[parts.length - 1];
  const isOwnList =
    (!!part.isLabelled && !part.isSplit && (form === 'column' || mentionsWords(part.before ?? ''))) ||
    (!!part.isLabelled && entries.length > 3);
  if (isJustAbove && next.form === 'marked' && (next.parts[0]?.order ?? 1) === 1 && !isOwnList && !part.pair)
    return entries.filter(isPlainWord).length < (form === 'row' ? 4 : 2);
  if (form !== 'row') return false;
  if (part.isSplit && part.isLabelled) return isJustAbove && entries.length < 5 && !next.parts[0]?.isLabelled;
  const below = next.entries
    .slice(0, 50)
    .map(({ word }) => word)
    .join(' ');
  if (part.before !== undefined) return isSpellings(entries, below);
  return (
    isJustAbove &&
    isCapitalised(part.text) &&
    shareOf(entries, isPlainWord) < 0.5 &&
    shareOf(next.entries, isPlainWord) > 0.8
  );
}

function isSpellings(entries: readonly Entry[], words: string): boolean {
  return shareOf(entries, ({ word }) => isSpelling(word, words)) >= 0.6;
}

/** Letters that spell a sound or an ending, and are no word: ai, sh, a-e, -ing. */
function isSpelling(text: string, words: string): boolean {
  const letters = (tokensOf(text).pop() ?? '').replace(/[.'"‘’“”/]/g, '');
  if (/^-|-$|^.[-_].$/.test(letters)) return true;
  if (letters.length > 4 || isEnglish(letters)) return false;
  return (
    /^([aeiouy]+|[^aeiouy]+)$/.test(letters) ||
    (/^[aeiou]|^..$|ion$|ure$/.test(letters) && words.includes(letters))
  );
}
