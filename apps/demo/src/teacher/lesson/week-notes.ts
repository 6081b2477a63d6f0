import { focusOf, testRowsOf, wordOf, type Draft } from '../draft/draft';

/** The table's notes, with those for a word that no longer fits the week around it. */
export function withWeekNotes(notes: ReadonlyMap<number, string[]>, draft: Draft): Map<number, string[]> {
  const unseen = new Set(testRowsOf(draft).map((row) => wordOf(row).toLowerCase()));
  const all = new Map(notes);
  for (const row of draft.rows) {
    const word = wordOf(row).toLowerCase();
    const own = [
      word && unseen.has(word) && 'This was an unseen word for the test. It is now practised like the rest.',
      draft.week &&
        word &&
        row.group &&
        row.focus &&
        !focusOf(row) &&
        `The sort still puts this word under “${row.group}”. Check its group, and choose its focus.`,
    ].flatMap((note) => note || []);
    if (own.length > 0) all.set(row.id, [...(notes.get(row.id) ?? []), ...own]);
  }
  return all;
}
