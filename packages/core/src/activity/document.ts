import { LEVELS, type WordEntry } from '../words/word-list';
import type { Activity } from './activity';

export const VERSION = 1;

/** The most bytes of JSON that a link may hold. */
export const MAX_DOCUMENT_BYTES = 2_000_000;

/** A word, its level from 1 to 3, and its other fields. 0 marks a gap, and gaps at the end are left off. */
export type Row = [
  word: string,
  level?: number,
  sentence?: Text,
  emoji?: Text,
  clue?: Text,
  focus?: Text,
  group?: Text,
  translation?: Text,
];
export type Text = string | 0;

/**
 * Version 1 of the stored activity. It has places instead of keys, since each byte lengthens the link.
 * A new field goes last and is optional, so a player that does not know it still opens the link.
 */
export type ActivityDocument = [
  language: string,
  title: Text,
  options: object | 0,
  rows: Row[],
  rule?: Text,
  formUrl?: Text,
  settings?: object | 0,
];

export function toDocument({ list, options, formUrl, settings }: Omit<Activity, 'game'>): ActivityDocument {
  const document: ActivityDocument = [list.language, list.title ?? 0, options ?? 0, list.words.map(toRow)];
  if (list.rule || formUrl || settings) document.push(list.rule || 0);
  if (formUrl || settings) document.push(formUrl || 0);
  if (settings) document.push(settings);
  return document;
}

export function toRow({ word, level, sentence, emoji, clue, focus, group, translation }: WordEntry): Row {
  const rank = level ? LEVELS.indexOf(level) + 1 : 0;
  const row: Row = [
    word,
    rank,
    sentence ?? 0,
    emoji ?? 0,
    clue ?? 0,
    focus ?? 0,
    group ?? 0,
    translation ?? 0,
  ];
  while (row[row.length - 1] === 0) row.pop();
  return row;
}

/** Trusts nothing: it may throw, and its result must still go through `checkActivity`. */
export function fromDocument(
  game: string,
  [language, title, options, rows, rule, formUrl, settings]: ActivityDocument,
): Activity {
  return {
    game,
    list: { title: present(title), language, words: rows.map(fromRow), rule: present(rule) },
    options: options || undefined,
    formUrl: present(formUrl),
    settings: settings || undefined,
  } as Activity;
}

// By index, since destructuring 10,000 rows is slow before the engine has warmed up.
export function fromRow(row: Row): WordEntry {
  return {
    word: row[0],
    level: row[1] ? LEVELS[row[1] - 1] : undefined,
    sentence: present(row[2]),
    emoji: present(row[3]),
    clue: present(row[4]),
    focus: present(row[5]),
    group: present(row[6]),
    translation: present(row[7]),
  };
}

export function present(text: Text | undefined): string | undefined {
  return text === 0 ? undefined : text;
}
