import { lastOf, shareOf, tokensOf } from '../clean-text';
import { isEnglish } from '../english';
import type { Block } from './blocks';
import { isSection, mentionsWords } from './labels';
import { hasWords, isCapitalised, isPlainWord, type Entry, type Part } from './part';
import { hasGlue } from './spaces';

/** Whether a line or two only say what the words below have in common, as in "Week 3: ai, ay, a-e". */
export function describesNext({ form, parts, entries }: Block, next: Block | undefined): boolean {
  const { text, before, after, pair, isLabelled, isSplit } = parts[0] as Part;
  if (!next || parts.length > 2 || after || pair || entries[0]?.sentence) return false;
  const isJustAbove = next.above === lastOf(parts);
  const plainWords = entries.filter(isPlainWord).length;

  const opensRun = isJustAbove && next.form === 'marked' && (next.parts[0]?.order ?? 1) === 1;
  const isOwnList = isLabelled && (form === 'column' || (!isSplit && mentionsWords(before ?? '')));
  if (opensRun && !isOwnList) return plainWords < (form === 'row' ? 4 : 2);
  if (form !== 'row') return false;
  if (isSplit && isLabelled) {
    if (isSection(before ?? '') && isShortPhrase(entries) && isAnnounced(next)) return true;
    return isJustAbove && entries.length < 5 && !next.parts[0]?.isLabelled;
  }
  if (before !== undefined) return areSpellings(entries, next.entries);
  return (
    isJustAbove &&
    isCapitalised(text) &&
    plainWords < entries.length / 2 &&
    shareOf(next.entries, isPlainWord) > 0.8
  );
}

/** One or two words, perhaps with a small one such as "the". */
function isShortPhrase(entries: readonly Entry[]): boolean {
  return (
    entries.length < 3 || (entries.length === 3 && entries.filter(({ word }) => hasGlue(word)).length === 1)
  );
}

/** Whether a block's own label or heading says that it is the words, without opening another week or group. */
function isAnnounced({ parts, above }: Block): boolean {
  const label = parts[0]?.before ?? (hasWords(above) ? '' : (above?.text ?? ''));
  return mentionsWords(label) && !isSection(label);
}

/** Whether entries are letters that spell a sound or an ending, and no words: ai, sh, a-e, -ing. */
export function areSpellings(entries: readonly Entry[], examples: readonly Entry[] = []): boolean {
  const isSpelling = ({ word }: Entry): boolean => {
    const letters = (tokensOf(word).pop() ?? '').replace(/[.'"‘’“”/]/g, '');
    if (/^-|-$|^.[-_].$/.test(letters)) return true;
    if (letters.length > 4 || isEnglish(letters)) return false;
    if (/^([aeiouy]+|[^aeiouy]+)$/.test(letters)) return true;
    return (
      /^[aeiou]|^..$|ion$|ure$/.test(letters) &&
      examples.slice(0, 50).some((example) => example.word.includes(letters))
    );
  };
  return shareOf(entries, isSpelling) >= 0.6;
}
