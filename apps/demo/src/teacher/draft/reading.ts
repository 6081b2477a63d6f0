import { readWordList, type ReadResult } from '@learn-em/core/import';
import { draftForGroup, labelsOf } from '../groups/groups';
import { lessonsOf } from '../lesson/lessons';
import type { Desk } from './desk';
import { activityOf, type Draft, type Read } from './draft';
import { withFindings, withRead } from './edits';
import { listForChoices } from './same-list';
import { tickedList } from './sections';

export const COULD_NOT_LOAD =
  'Part of this page could not be loaded. Check the connection, then reload. Your list is safe.';

const NO_WORDS: Read = { ok: true, list: { language: 'en', words: [] }, warnings: [] };

async function readingOf({
  file,
  text,
  choices: { column, sheet, spaces },
  language,
}: Draft): Promise<ReadResult> {
  if (!file && !text.trim()) return NO_WORDS;
  const options = { sheet, spaces, language, fileName: file?.name };
  const result = await readWordList(file?.bytes ?? text, { ...options, column });
  // An edit of the text can take away the column that was chosen.
  return !result.ok && result.error.code === 'no-such-column' && !file ? readWordList(text, options) : result;
}

function hasSameSource(a: Draft, b: Draft): boolean {
  return a.id === b.id && a.text === b.text && a.choices === b.choices && a.language === b.language;
}

/** Reads the open list's text or file. The table follows only if the teacher has changed something. */
export async function readOpenList(desk: Desk): Promise<void> {
  const { draft } = desk.state;
  if (draft.found.isFromFile && !draft.file) return;
  const result = await readingOf(draft);
  const now = desk.state.draft;
  if (!hasSameSource(draft, now)) return;
  if (!now.isStale) return result.ok ? desk.show({ draft: withFindings(now, result) }) : undefined;
  desk.show({ problem: result.ok ? '' : result.error.message });
  if (result.ok) desk.save(withRead(now, result));
}

/** What a list's links carry, but for sounds: a list saved before there were any is still the same list. */
function givenOut(list: Draft): string {
  const draft = { ...list, settings: { ...list.settings, sounds: false } };
  const groups = labelsOf(draft).map((label) => [label, activityOf(draftForGroup(draft, label))]);
  return JSON.stringify(draft.isLesson ? lessonsOf(draft) : [activityOf(draft), groups]);
}

/** The list that gives the same links as this one, if there is one. */
export function twinOf(draft: Draft, lists: readonly { draft: Draft }[]): Draft | undefined {
  const given = givenOut(draft);
  // A week's test has more words than its table. A list with no week cannot stand for one, as it lacks the notes.
  const mayMatch = ({ week, rows, testRows }: Draft): boolean =>
    !!week || (!draft.week && !!testRows) || (!draft.week && rows.length === draft.rows.length);
  const isTwin = (other: Draft): boolean => mayMatch(other) && givenOut(other) === given;
  return lists.find((other) => isTwin(other.draft))?.draft;
}

/** Opens a list that came whole from a link, pack or file. If it is already saved, that entry opens. */
export function openOnce(desk: Desk, draft: Draft): void {
  const lists = desk.lists();
  // A file's twin must be the same reading of it, so that its sheets and columns can be offered again.
  const twin = twinOf(draft, draft.file ? lists.filter((each) => each.draft.found.isFromFile) : lists);
  if (!twin) return desk.start(draft);
  const { file, choices, found } = draft;
  desk.open(twin);
  if (file) desk.show({ draft: { ...twin, file, choices, found } });
}

/**
 * Opens the saved list that a new reading would repeat, and says whether there was one. That list takes on the text
 * or file, so that the box and the choices stay on the screen. One with a text of its own is left alone.
 */
function openTwinOfReading(desk: Desk, read: Draft): boolean {
  const others = desk
    .lists()
    .filter(({ id, draft }) => id !== read.id && (!draft.text || draft.text === read.text));
  const twin = twinOf(read, others);
  if (!twin) return false;
  desk.open(twin);
  const kept = { id: twin.id, title: twin.title ?? read.title, settings: twin.settings };
  desk.change(() => ({ ...read, ...kept }), 'choosing');
  return true;
}

/** The list with its ticks applied. The sections are known, so the text need not be read again. */
function withTicks(draft: Draft): Draft | undefined {
  const list = tickedList(draft);
  const { columns, sheets, sections } = draft.found;
  return list && withRead(draft, { ok: true, list, warnings: draft.warnings, columns, sheets, sections });
}

/** Reads the same text or file in another way: a sheet, a column, some sections, or what spaces mean. */
export async function chooseReading(desk: Desk, choices: Draft['choices']): Promise<void> {
  const { draft } = desk.state;
  const next = listForChoices(draft, choices);
  if (next.id === draft.id) {
    const ticked = choices.sections && !draft.isStale && withTicks(next);
    if (!ticked || !openTwinOfReading(desk, ticked)) desk.change(() => next, 'choosing');
    return;
  }
  const result = await readingOf(next);
  if (desk.state.draft.id !== draft.id) return;
  if (!result.ok) return desk.show({ problem: result.error.message });
  // A sheet's own rule is about its words, and the one that she typed for another sheet may not be.
  const read = withRead('sheet' in choices && result.list.rule ? { ...next, rule: undefined } : next, result);
  if (!openTwinOfReading(desk, read)) desk.start(read, desk.state.draft);
}
