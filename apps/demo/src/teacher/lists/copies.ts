import type { Desk } from '../draft/desk';
import { draftOf, listOf, nameOf, newId, rowOf, type Draft } from '../draft/draft';
import { withChangesOf } from '../draft/edits';
import { twinOf } from '../draft/reading';
import type { Section } from '../draft/sections';

/** Opens a copy of a list, under a name that no other list has. */
export function duplicate(desk: Desk, draft: Draft): void {
  const names = new Set(desk.lists().map(({ name }) => name));
  const stem = [...nameOf(draft).replace(/ \(copy(?: \d+)?\)$/, '')].slice(0, 68).join('');
  let title = `${stem} (copy)`;
  for (let count = 2; names.has(title); count++) title = `${stem} (copy ${count})`;
  desk.start({ ...draft, id: newId(), title });
}

/** Saves each section of the open list as a list of its own, unless it is saved already. Gives how many are new. */
export function makeListOfEach(desk: Desk): number {
  const { draft } = desk.state;
  const saved = desk.lists();
  const made = (draft.found.sections ?? [])
    .map(listMaker(draft))
    .filter((list) => list.rows.length > 0 && !twinOf(list, saved));
  // Lists are shown newest first, so the first section is given the latest time.
  const now = Date.now();
  made.forEach((list, index) => desk.shelve(list, now - index));
  return made.length;
}

/** A section's list has the teacher's corrections, clues and removals, and her choice of game or steps and her defaults. */
function listMaker(draft: Draft): (section: Section) => Draft {
  const { rows, removed, language, isLesson, game, options, steps, labels, settings } = draft;
  const inTable = new Map(rows.map((row) => [row.asRead?.word, row]));
  const gone = new Set(removed);
  return ({ title, list }) => {
    const own = list.words
      .filter(({ word }) => !gone.has(word) && !inTable.get(word)?.notFor?.includes(title))
      .map((entry, id) => withChangesOf(inTable.get(entry.word), rowOf(entry, id)));
    const made = draftOf({ list: listOf(own, title, language ?? list.language, list.rule) });
    return { ...made, isLesson, game, options, steps, labels, settings };
  };
}
