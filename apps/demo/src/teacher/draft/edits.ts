import type { ReadWarning } from '@learn-em/core/import';
import { languageOf, newDraft, rowOf, titleOf, type Cells, type Draft, type Read, type Row } from './draft';

const PARTS = ['word', 'clue', 'sentence'] as const;

function nextId(rows: readonly Row[]): number {
  return rows.reduce((most, { id }) => Math.max(most, id), -1) + 1;
}

export function withText(draft: Draft, text: string): Draft {
  // Typing adds to the words of a file, which from then on are the teacher's own.
  const rows = draft.found.isFromFile ? draft.rows.map(({ asRead, ...row }) => row) : draft.rows;
  const choices = rows === draft.rows && text.trim() ? draft.choices : {};
  const kept = draft.found.isFromFile
    ? { title: titleOf(draft), language: languageOf(draft), found: { language: draft.found.language } }
    : {};
  return { ...draft, ...kept, text, rows, choices, file: undefined, isStale: true };
}

/** Whether the box now holds another list altogether, such as next week's. */
export function isAnotherList(draft: Draft, { list }: Read): boolean {
  const before = new Set(draft.rows.flatMap(({ asRead }) => (asRead ? [asRead.word] : [])));
  const hasWork = before.size > 2 || draft.rows.some(({ asRead, isTyped }) => asRead && isTyped);
  return hasWork && !list.words.some(({ word }) => before.has(word));
}

/** A new list for the same text, which keeps the choice of game. */
export function startedOver({ text, game, options }: Draft): Draft {
  const { ignoreCase, ...kept } = options;
  return { ...newDraft(), text, game, options: kept };
}

/** Brings the table up to date with a reading, and keeps whatever the teacher has changed or added. */
export function withRead(draft: Draft, { list, warnings, columns, sheets }: Read): Draft {
  const earlier = new Map(draft.rows.flatMap((row) => (row.asRead ? [[row.asRead.word, row] as const] : [])));
  const own = draft.rows.filter((row) => !row.asRead);
  const removed = new Set(draft.removed);
  let id = nextId(draft.rows);
  const read = list.words
    .filter(({ word }) => !removed.has(word))
    .map((entry): Row => {
      const old = earlier.get(entry.word);
      earlier.delete(entry.word);
      const row = rowOf(entry, old?.id ?? id++);
      const asRead = { word: row.word, clue: row.clue, sentence: row.sentence };
      for (const part of PARTS) if (old && old[part] !== old.asRead?.[part]) row[part] = old[part];
      return { ...row, asRead };
    });
  // A row that has gone from the text stays if the teacher has typed in it.
  const typedIn = [...earlier.values()].filter(({ isTyped }) => isTyped).map(({ asRead, ...row }) => row);
  const ownFirst = draft.rows[0] !== undefined && !draft.rows[0].asRead;
  const words = new Set(list.words.map(({ word }) => word));
  return {
    ...draft,
    isStale: false,
    rows: ownFirst ? [...own, ...read, ...typedIn] : [...read, ...typedIn, ...own],
    removed: draft.removed.filter((word) => words.has(word)),
    warnings,
    found: {
      title: list.title ?? draft.file?.name.replace(/\.\w+$/, '').slice(0, 80),
      language: list.language,
      columns,
      sheets,
      isFromFile: !!draft.file,
    },
  };
}

export function withCell(draft: Draft, id: number, part: keyof Cells, text: string): Draft {
  // A picture belongs to the word that it came with.
  const edit = (row: Row): Row => ({
    ...row,
    [part]: text,
    isTyped: true,
    ...(part === 'word' && { emoji: undefined }),
  });
  return { ...draft, rows: draft.rows.map((row) => (row.id === id ? edit(row) : row)) };
}

export function withRow(draft: Draft, word = ''): Draft {
  return { ...draft, rows: [...draft.rows, rowOf({ word }, nextId(draft.rows))] };
}

export function withoutRow(draft: Draft, { id, asRead }: Row): Draft {
  return {
    ...draft,
    rows: draft.rows.filter((row) => row.id !== id),
    removed: asRead ? [...draft.removed, asRead.word] : draft.removed,
  };
}

/** Undoes `withoutRow`. */
export function withRowBack(draft: Draft, row: Row, index: number): Draft {
  const rows = [
    ...draft.rows.slice(0, index),
    { ...row, id: nextId(draft.rows) },
    ...draft.rows.slice(index),
  ];
  return { ...draft, rows, removed: draft.removed.filter((word) => word !== row.asRead?.word) };
}

/** Puts a dropped line into the table: as a word, or as the clue that had lost its word. */
export function withRestored(draft: Draft, { code, dropped = '' }: ReadWarning): Draft {
  const entry =
    code === 'no-word' ? { word: '', clue: [...dropped].slice(0, 300).join('') } : { word: dropped };
  const found = draft.found.title === dropped ? { ...draft.found, title: undefined } : draft.found;
  return {
    ...draft,
    found,
    rows: [...draft.rows, rowOf(entry, nextId(draft.rows))],
    restored: [...draft.restored, dropped],
  };
}
