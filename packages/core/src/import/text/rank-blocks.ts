import { shareOf, tokensOf } from '../clean-text';
import type { Block } from './blocks';
import { areSpellings, describesNext } from './descriptions';
import { mentionsWords, namesAdvice, namesWords } from './labels';
import { isSentence } from './pairs';
import { hasWords, isCapitalised, isPlainWord, sizeOf, type Entry, type Part } from './part';

/** How surely a block is the list. */
export const RANK = {
  /** It only has the shape of words: a tip, a description, a signature. */
  remark: 0,
  /** A capitalised line or two, or phrases. */
  stray: 1,
  /** Words under a label that is not about spelling, or inside a sentence that is. */
  possible: 2,
  /** Words, but few, or all capitalised. */
  likely: 3,
  list: 4,
} as const;

/** `hasRun` says that the document has a numbered or bulleted run of words, or a table of them. */
export function rankOf(block: Block, next: Block | undefined, hasRun: boolean): number {
  const { form, entries, above } = block;
  const isAdvice =
    !!above &&
    !above.isMarked &&
    above.text.includes(' ') &&
    !isSentence(above.text) &&
    namesAdvice(above.text);
  if (isAdvice && !entries.some(({ sentence }) => sentence) && !block.parts[0]?.before)
    return entries.length > 0 && entries.every(isPlainWord) ? RANK.possible : RANK.remark;
  if (form === 'marked') return rankOfRun(block);
  if (describesNext(block, next)) return RANK.remark;
  if (form === 'column') return rankOfColumn(block);
  return block.parts[0]?.before === undefined ? rankOfRow(block, hasRun) : rankOfIntroducedRow(block, hasRun);
}

/** One word, or a short phrase that does not start as a sentence does. */
function isWordlike(entry: Entry): boolean {
  return sizeOf(entry) <= (isCapitalised(entry.word) ? 1 : 3);
}

function isNamed({ above }: Block): boolean {
  return !!above && !hasWords(above) && namesWords(above.text);
}

function rankOfRun(block: Block): number {
  const { parts, entries } = block;
  const holdsWords = (part: Part): boolean =>
    part.kind === 'row' ? (part.isLabelled ?? !isCapitalised(part.text)) : part.entries.some(isWordlike);
  const hasProse = entries.length < parts.length;
  const isNames = !hasProse && isNamed(block) && entries.every(({ word }) => !/ \p{Ll}{3}/u.test(word));
  if (shareOf(parts, holdsWords) < 0.6 && !isNames) return hasProse ? RANK.remark : RANK.stray;
  return entries.length > 1 || entries.every(isPlainWord) ? RANK.list : RANK.stray;
}

function rankOfColumn(block: Block): number {
  const { parts, entries, above, isSigned } = block;
  const isPlainlyWords =
    parts.some((part) => part.isLabelled ?? part.after) ||
    shareOf(entries, ({ sentence }) => sentence) >= 0.5;
  if (isPlainlyWords) return RANK.list;
  const isLower =
    shareOf(entries, ({ word, clue }) => (clue ? /^\p{Lu}/u.test(word) : isCapitalised(word))) <= 0.5;
  if (isSigned && (!isLower || entries.length < 3)) return RANK.remark;
  if (shareOf(entries, isWordlike) < 0.5) return RANK.stray;
  const isHeaded = isNamed(block) && !isSentence(above?.text ?? '');
  if (isLower) {
    const carriesOnRun =
      above?.isMarked && hasWords(above) && !parts[0]?.isAfterGap && entries.every(isPlainWord);
    return entries.length > 2 || isHeaded || carriesOnRun ? RANK.list : RANK.likely;
  }
  if (entries.length < 2) return RANK.stray;
  // "Reading: fables" in a newsletter has the shape of a word and its clue.
  if (entries.some(({ clue }) => clue)) return RANK.possible;
  return isHeaded ? RANK.list : entries.length > 2 ? RANK.likely : RANK.stray;
}

function rankOfRow(block: Block, hasRun: boolean): number {
  const { parts, entries, isSigned } = block;
  const { text } = parts[0] as Part;
  const singles = shareOf(entries, (entry) => sizeOf(entry) === 1);
  if (isSigned && shareOf(entries, isPlainWord) < 0.6) return RANK.remark;
  if (isSentence(text))
    return singles === 1 && (isNamed(block) || entries.length > 4) ? RANK.likely : RANK.stray;
  const isAddress = entries.length < 3 && /\p{Lu}/u.test(text);
  return isAddress || shareOf(entries, isWordlike) < 0.6 || (hasRun && singles < 0.6)
    ? RANK.stray
    : RANK.list;
}

/** A row after a label, or inside a sentence. */
function rankOfIntroducedRow({ parts, entries }: Block, hasRun: boolean): number {
  const { text, before = '', isLabelled } = parts[0] as Part;
  if (areSpellings(entries)) return RANK.remark;
  if (isLabelled) {
    if (namesAdvice(`${before}:`) && !mentionsWords(before)) return RANK.remark;
    const isTerse = tokensOf(before).length <= 5 && shareOf(entries, (entry) => sizeOf(entry) === 1) >= 0.6;
    return namesWords(before) && (isTerse || !hasRun) ? RANK.list : RANK.possible;
  }
  // "The words are ..." says what they are, where "We will practise ..." may go on to anything.
  const saysSo =
    mentionsWords(before) && /\b(are|is|be|include|son|sont|sind|words|spellings)\s*$/i.test(before);
  if (saysSo) return hasRun ? RANK.likely : RANK.list;
  return /learn|practi|spell|word/i.test(text) ? RANK.possible : RANK.remark;
}
