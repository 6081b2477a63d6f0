import type { WordEntry, WordList } from '@learn-em/core';
import type { ReadWarning } from '@learn-em/core/import';
import { groupSections, labelsIn } from '../groups/from-sections';
import { withGroupsRead } from '../groups/groups';
import { namesTime, withoutLabels } from '../groups/labels';
import { correctedRows } from './corrections';
import {
  focusOf,
  languageOf,
  PARTS,
  rowOf,
  ruleOf,
  titleOf,
  wordInText,
  wordOf,
  type Cells,
  type Draft,
  type Read,
  type Row,
} from './draft';
import { entryOfTyped } from './focus';
import { testRowsRead, unseenSections } from './unseen-sections';
import { joinedList, tickedList, withDistinctTitles, type Section } from './sections';

function nextId({ rows, removals }: Draft): number {
  return [...rows, ...removals.map(({ row }) => row)].reduce((most, { id }) => Math.max(most, id), -1) + 1;
}

/** A row that no longer follows the text or file that it was read from. */
function asOwn({ asRead, ...row }: Row): Row {
  return row;
}

export function withText(draft: Draft, text: string): Draft {
  const typed = { ...draft, text, file: undefined, isStale: true };
  if (!draft.found.isFromFile) return text.trim() ? typed : { ...typed, choices: {} };
  // Typing adds to the words of a file, which from then on are the teacher's own.
  return {
    ...typed,
    title: titleOf(draft),
    language: languageOf(draft),
    rule: ruleOf(draft) || undefined,
    found: { language: draft.found.language },
    choices: {},
    rows: draft.rows.map(asOwn),
    testRows: draft.testRows?.map(asOwn),
    removals: draft.removals.map(({ row, index }) => ({ row: asOwn(row), index })),
  };
}

/** Takes what a reading says about the text, and leaves the table alone. */
export function withFindings(draft: Draft, { warnings, columns, sheets, sections }: Read): Draft {
  const found = {
    ...draft.found,
    isRead: true,
    columns,
    sheets,
    sections: sections && withDistinctTitles(sections),
  };
  return { ...draft, warnings, found };
}

/** The words that a reading puts in the table, and the sections that they are from. */
function chosenIn(draft: Draft, { list }: Read): { list: WordList; sections: Section[] } {
  const { sections: titles, column, sheet, areGroups } = draft.choices;
  const all = draft.found.sections ?? [];
  const ticked = tickedList(draft);
  if (ticked) return { list: ticked, sections: all.filter(({ title }) => titles?.includes(title)) };
  const words = new Set(list.words.map(({ word }) => word));
  const taken = all.filter((section) => section.list.words.every(({ word }) => words.has(word)));
  // The reader takes one column or sheet of several, but a class needs the words of every group.
  const wantsAll = column === undefined && sheet === undefined && groupSections(all, areGroups).length > 0;
  if (!wantsAll || taken.length === all.length) return { list, sections: taken };
  return { list: { ...joinedList(all, list.language), title: list.title }, sections: all };
}

/** A pasted email's subject, for a list that has no heading. The Class page names a week by its title. */
function subjectOf(text: string): string | undefined {
  return /^Subject: *(?:(?:re|fwd?): *)*(\S.{0,79})/im.exec(text)?.[1]?.trim();
}

/** Brings the table up to date with a reading, and keeps whatever the teacher has changed or added. */
export function withRead(old: Draft, reading: Read): Draft {
  const draft = withFindings(old, reading);
  const chosen = chosenIn(draft, reading);
  const unseen = unseenSections(chosen.sections);
  const sections = chosen.sections.filter((section) => !unseen.includes(section));
  const practised = unseen.length > 0 ? joinedList(sections, chosen.list.language) : undefined;
  const list = practised
    ? { ...practised, title: draft.choices.sections ? practised.title : chosen.list.title }
    : chosen.list;
  const own = groupSections(sections, draft.choices.areGroups);
  const labels = labelsIn(draft.found.sections ?? [], draft.choices.areGroups);
  const words = new Set(list.words.map(({ word }) => word));
  const fileName = draft.file?.name.replace(/\.\w+$/, '');
  const fileTitle = [fileName, reading.sheets?.chosen].filter(Boolean).join(': ').slice(0, 80);
  const titles =
    own.length > 0
      ? [own.map(({ title }) => title).find(namesTime), reading.list.title, own[0]?.title, fileName].map(
          (title = '') => withoutLabels(title, labels),
        )
      : [list.title, fileTitle];
  const read = {
    ...draft,
    isStale: false,
    testRows: testRowsRead(draft, unseen),
    labels: labels.length > 0 ? labels : draft.title ? draft.labels : undefined,
    rows: rowsFor(draft, list.words),
    removed: draft.removed.filter((word) => words.has(word)),
    found: {
      ...draft.found,
      title: titles.find(Boolean) ?? subjectOf(draft.text),
      language: list.language,
      rule: list.rule,
      isFromFile: !!draft.file,
    },
  };
  const shared = sections.filter((section) => !own.includes(section));
  return withGroupsRead(old, read, own, shared);
}

/** A row that has just been read, with whatever the teacher had changed in the old one. */
export function withChangesOf(old: Row | undefined, row: Row): Row {
  const changes = PARTS.flatMap((part) =>
    old && old[part] !== old.asRead?.[part] ? [[part, old[part]]] : [],
  );
  return { ...row, ...Object.fromEntries(changes), ...(old?.picture?.isPicked && { picture: old.picture }) };
}

function rowsFor(draft: Draft, entries: readonly WordEntry[]): Row[] {
  const earlier = new Map(draft.rows.flatMap((row) => (row.asRead ? [[row.asRead.word, row] as const] : [])));
  const own = draft.rows.filter((row) => !row.asRead);
  const removed = new Set(draft.removed);
  const ownWords = new Set(own.filter(({ forGroups }) => !forGroups).map(wordOf));
  let id = nextId(draft);
  const wanted = entries.filter(
    ({ word }) => !removed.has(word) && (earlier.has(word) || !ownWords.has(word)),
  );
  const corrected = correctedRows(
    draft.rows,
    wanted.map(({ word }) => word),
  );
  const read = wanted.map((entry): Row => {
    const old = earlier.get(entry.word) ?? corrected.get(entry.word);
    corrected.delete(entry.word);
    earlier.delete(entry.word);
    const row = rowOf(entry, old?.id ?? id++);
    const { word, clue, sentence, focus, group, translation } = row;
    const asRead = { word, clue, sentence, focus, group, translation };
    return { ...withChangesOf(old, row), asRead, isTyped: old?.isTyped, notFor: old?.notFor };
  });
  const ownFirst = draft.rows[0] !== undefined && !draft.rows[0].asRead;
  return ownFirst ? [...own, ...read] : [...read, ...own];
}

export function withCell(draft: Draft, id: number, part: keyof Cells, text: string): Draft {
  const edit = (row: Row): Row => ({
    ...row,
    [part]: ['word', 'clue', 'sentence'].includes(part) ? text : text || undefined,
    isTyped: true,
  });
  return { ...draft, rows: draft.rows.map((row) => (row.id === id ? edit(row) : row)) };
}

/** Takes a word that was typed as ho[pp]ing for that word with its focus. */
export function withTypedFocus(draft: Draft, row: Row): Draft {
  const { word, focus } = entryOfTyped(row.word);
  return focus ? withCell(withCell(draft, row.id, 'word', word), row.id, 'focus', focus) : draft;
}

/** Gives each word that has no focus the one suggested for it. */
export function withFocuses(draft: Draft, suggest: (word: string) => string | undefined): Draft {
  const rows = draft.rows.map((row) => ({ ...row, focus: focusOf(row) ?? suggest(wordOf(row)) }));
  return { ...draft, rows };
}

export function withRow(draft: Draft, word = '', group?: string): Draft {
  const row = { ...rowOf({ word }, nextId(draft)), ...(group !== undefined && { forGroups: [group] }) };
  return { ...draft, rows: [...draft.rows, row] };
}

/**
 * Makes a row of each line pasted into a word's cell. The first takes the place of that word, unless `keepsWord`.
 * Cells from a spreadsheet come with tabs between them, and fill the columns in order.
 */
export function withLines(draft: Draft, id: number, lines: readonly string[], keepsWord: boolean): Draft {
  const firstId = nextId(draft);
  const { forGroups, notFor } = draft.rows.find((row) => row.id === id) ?? {};
  const pasted = lines.map((line, index): Row => {
    const [word = '', clue, sentence, translation] = line
      .split('\t')
      .map((cell) => [...cell.trim()].slice(0, 300).join(''));
    const entry = { ...entryOfTyped(word), clue, sentence, translation: translation || undefined };
    return { ...rowOf(entry, firstId + index), forGroups, notFor };
  });
  const first = keepsWord ? undefined : pasted.shift();
  let { rows } = draft;
  for (const part of PARTS)
    if (first?.[part]) ({ rows } = withCell({ ...draft, rows }, id, part, first[part]));
  return { ...draft, rows: rows.flatMap((row) => (row.id === id ? [row, ...pasted] : [row])) };
}

/** Adds the words of another list that this one lacks. */
export function withRowsOf(draft: Draft, other: Draft): Draft {
  const words = new Set(draft.rows.map(wordOf));
  const firstId = nextId(draft);
  const added = other.rows
    .filter((row) => !words.has(wordOf(row)))
    .map((row, index) => ({ ...asOwn(row), id: firstId + index }));
  return { ...draft, rows: [...draft.rows, ...added] };
}

export function withoutRow(draft: Draft, { id }: Row): Draft {
  const index = draft.rows.findIndex((row) => row.id === id);
  const row = draft.rows[index];
  if (!row) return draft;
  return {
    ...draft,
    rows: draft.rows.filter((each) => each !== row),
    removed: row.asRead ? [...draft.removed, row.asRead.word] : draft.removed,
    removals: [...draft.removals, { row, index }],
  };
}

/** Undoes `withoutRow`. */
export function withRowBack(draft: Draft, row: Row, index: number): Draft {
  const rows = [...draft.rows.slice(0, index), { ...row, id: nextId(draft) }, ...draft.rows.slice(index)];
  return {
    ...draft,
    rows,
    removed: draft.removed.filter((word) => word !== row.asRead?.word),
    removals: draft.removals.filter((removal) => removal.row.id !== row.id),
  };
}

/** Adds a word from the pasted text. One that was removed comes back with its clue and sentence. */
export function withWordFromText(draft: Draft, word: string): Draft {
  const removal = draft.removals.find(({ row }) => wordInText(row) === word);
  if (removal) return withRowBack(draft, removal.row, removal.index);
  if (!draft.removed.includes(word)) return withRow(draft, word);
  return { ...draft, removed: draft.removed.filter((each) => each !== word), isStale: true };
}

/** Puts a dropped line into the table: as a word, or as the clue that had lost its word. */
export function withRestored(draft: Draft, { code, dropped = '' }: ReadWarning): Draft {
  const entry =
    code === 'no-word' ? { word: '', clue: [...dropped].slice(0, 300).join('') } : { word: dropped };
  const found = draft.found.title === dropped ? { ...draft.found, title: undefined } : draft.found;
  return {
    ...draft,
    found,
    rows: [...draft.rows, rowOf(entry, nextId(draft))],
    restored: [...draft.restored, dropped],
  };
}
