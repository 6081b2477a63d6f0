import { rowOf, type Draft, type Row } from './draft';
import type { Section } from './sections';

/** "Test words" alone is what many teachers call the week's list, so a heading must say more than that. */
const UNSEEN = /\bunseen\b|\btest\b.*\bonly\b|\bonly\b.*\btest\b|\bnot (to be )?practi[sc]ed\b/i;

/** The sections that hold words for the test alone. If that is all of them, they are the list. */
export function unseenSections(sections: readonly Section[]): Section[] {
  const unseen = sections.filter(({ title }) => UNSEEN.test(title));
  return unseen.length < sections.length ? unseen : [];
}

/** The test's words after a reading: those of its sections, as the teacher has changed them, and those that she typed. */
export function testRowsRead({ testRows }: Draft, unseen: readonly Section[]): Row[] | undefined {
  if (unseen.length === 0 && !testRows?.some(({ asRead }) => asRead)) return testRows;
  const read = unseen
    .flatMap(({ list }) => list.words)
    .map((entry) => {
      const row = rowOf(entry, 0);
      const old = testRows?.find(({ asRead }) => asRead?.word === entry.word);
      return old?.isTyped
        ? old
        : { ...row, asRead: { word: row.word, clue: row.clue, sentence: row.sentence } };
    });
  return [...read, ...(testRows ?? []).filter(({ asRead }) => !asRead)].map((row, id) => ({ ...row, id }));
}
