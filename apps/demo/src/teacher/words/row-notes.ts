import { blankWord } from '@learn-em/core';
import { mayBeRude, type ReadWarning } from '@learn-em/core/import';
import { isPlayable, MAX_WORDS, wordOf, type Draft, type Row } from '../draft/draft';

/** A repeat is no surprise, and nor is the greeting that the reader left out of an email. */
export function needsCheck({ code, minor }: ReadWarning): boolean {
  return !minor && code !== 'duplicate';
}

/** How many warnings about the whole list, or about lines left out of it, still need a look. */
export function countToCheck({ warnings, restored, rows }: Draft): number {
  const isBack = new Set<string | undefined>([...restored, ...rows.map(wordOf)]);
  return warnings.filter((warning) => !warning.word && needsCheck(warning) && !isBack.has(warning.dropped))
    .length;
}

/** What the teacher should know about each row that needs a look, by its id. */
export function rowNotes(
  rows: readonly Row[],
  warnings: readonly ReadWarning[],
  language: string,
): Map<number, string[]> {
  const doubts = new Map<string, string[]>();
  for (const { word, code, message, minor } of warnings) {
    // Rudeness is judged afresh below, so that it follows the teacher's typing.
    if (word && !minor && code !== 'maybe-rude') doubts.set(word, [...(doubts.get(word) ?? []), message]);
  }
  const seen = new Set<string>();
  const notes = new Map<number, string[]>();
  for (const row of rows) {
    const word = wordOf(row);
    const own = [...(doubts.get(word) ?? []), ...faultsOf(row, word, seen, language)];
    if (isPlayable(word)) seen.add(word);
    if (own.length > 0) notes.set(row.id, own);
  }
  return notes;
}

function faultsOf(
  { clue, sentence }: Row,
  word: string,
  seen: ReadonlySet<string>,
  language: string,
): string[] {
  if (!word) return clue || sentence ? ['This row has no word, so it is not played.'] : [];
  if (!isPlayable(word))
    return ['A word needs a letter, and at most 60 characters, so this row is not played.'];
  if (seen.has(word)) return ['This word is higher up the list too, so this row is not played.'];
  if (seen.size >= MAX_WORDS) return ['A list can hold at most 10,000 words, so this row is not played.'];
  const faults = mayBeRude(word, language)
    ? ['This word may be rude. It stays in the list unless you remove it.']
    : [];
  const blanked = clue && blankWord(clue, word);
  if (blanked !== clue.normalize())
    faults.push(`The clue gives the word away, so pupils will see: “${blanked}”`);
  if (sentence.trim() && blankWord(sentence, word) === sentence.normalize())
    faults.push('The sentence does not use this word.');
  return faults;
}
