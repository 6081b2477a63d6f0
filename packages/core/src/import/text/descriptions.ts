import { lastOf, shareOf, tokensOf } from '../clean-text';
import { isEnglish } from '../english';
import type { Block } from './blocks';
import { mentionsWords } from './labels';
import { isCapitalised, isPlainWord, type Entry, type Part } from './part';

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
  if (isSplit && isLabelled) return isJustAbove && entries.length < 5 && !next.parts[0]?.isLabelled;
  if (before !== undefined) return areSpellings(entries, next.entries);
  return (
    isJustAbove &&
    isCapitalised(text) &&
    plainWords < entries.length / 2 &&
    shareOf(next.entries, isPlainWord) > 0.8
  );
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
