import {
  splitFocus,
  type Activity,
  type GameName,
  type GameOptions,
  type Level,
  type PupilSettings,
  type WordEntry,
  type WordList,
} from '@learn-em/core';
import type { ReadOptions, ReadResult, ReadWarning } from '@learn-em/core/import';
import { NEW_DEFAULTS, settingsForLink, withDefaults } from '../defaults/defaults';
import { optionsFor, optionsFromLink } from '../game/settings';
import { withoutLabels } from '../groups/labels';
import { isRespelling } from './corrections';
import { listForGame, unpractised, type Week } from './test-words';
import { composed } from './text-words';

export type Cells = {
  word: string;
  clue: string;
  sentence: string;
  focus?: string;
  group?: string;
  translation?: string;
};

export const PARTS = ['word', 'clue', 'sentence', 'focus', 'group', 'translation'] as const;

/** One line of the table. */
export type Row = Cells & {
  id: number;
  level?: Level;
  /** With the word that it came with, and so shows. One that the teacher picked may be empty, for no picture. */
  picture?: { emoji: string; word: string; isPicked?: boolean };
  /** What the reader gave, so that reading again can tell the teacher's changes from its own. */
  asRead?: Cells;
  isTyped?: boolean;
  /** The groups of children that it was given to, by label. With none, it is for them all. */
  forGroups?: string[];
  /** The groups that the teacher has since taken it from. Reading again respects this. */
  notFor?: string[];
};

/** Some of a class, with words of their own. A row's `group` is another thing: its column in a sort. */
export type Group = { label: string; rule?: string };

/** One game of a lesson, with the options that the teacher set herself. */
export type Step = { game: GameName; options: GameOptions };

export type Removal = { row: Row; index: number };

export type Read = Extract<ReadResult, { ok: true }>;

/** A list as the teacher is working on it. */
export type Draft = {
  id: string;
  /** What is in the paste box. */
  text: string;
  /** The text or the way to read it has changed, and the table has not caught up. */
  isStale: boolean;
  /** The file that the rows were read from, while it is still at hand. */
  file?: { name: string; bytes: Uint8Array };
  /** How to read the text or file. `sections` holds the titles of those that the teacher ticked. */
  choices: Pick<ReadOptions, 'column' | 'sheet' | 'spaces'> & { sections?: string[]; areGroups?: boolean };
  /** What the teacher set, which wins over what the reader found. */
  title?: string;
  language?: string;
  rule?: string;
  /** The week of the scheme that it began as. */
  week?: Week;
  found: Pick<Read, 'columns' | 'sheets' | 'sections'> & {
    title?: string;
    language: string;
    rule?: string;
    isFromFile?: boolean;
    /** The text has been read since the list was opened, so its warnings, columns and sections are known. */
    isRead?: boolean;
  };
  rows: Row[];
  /** Words that were read and then removed, and lines that were put back. Reading again respects both. */
  removed: string[];
  restored: string[];
  /** The rows removed since the list was opened, latest last, for Undo. */
  removals: Removal[];
  warnings: ReadWarning[];
  /** Whether it is given out as a lesson, or as its one `game`. It keeps the settings of both. */
  isLesson: boolean;
  game: GameName;
  options: GameOptions;
  /** Her defaults for every child. A list from before there were any has none, and so keeps its links. */
  settings?: PupilSettings;
  /** A lesson has the usual steps until the teacher changes them. */
  steps?: Step[];
  /** The day on which a lesson's test opens, as `YYYY-MM-DD`. */
  testFrom?: string;
  /** The words that only the test asks, where they are not simply the week's. */
  testRows?: Row[];
  groups?: Group[];
  /** The names of groups in the text that it came from, which are kept out of the title that pupils see. */
  labels?: string[];
};

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}

export function newDraft(): Draft {
  return {
    id: newId(),
    text: '',
    isStale: false,
    choices: {},
    found: { language: 'en' },
    rows: [],
    removed: [],
    restored: [],
    removals: [],
    warnings: [],
    isLesson: true,
    game: 'flower',
    options: {},
    settings: NEW_DEFAULTS,
  };
}

export function rowOf(
  { word, clue = '', sentence = '', level, emoji, focus, group, translation }: WordEntry,
  id: number,
): Row {
  return {
    id,
    word,
    clue,
    sentence,
    level,
    picture: emoji ? { emoji, word } : undefined,
    focus,
    group,
    translation,
  };
}

/** A draft that starts from a pack or a link. */
export function draftOf({ list, game, options }: Pick<Activity, 'list'> & Partial<Activity>): Draft {
  const { title, language, rule, words } = list;
  const draft = { ...newDraft(), title, language, rule, rows: words.map(rowOf) };
  return game ? { ...draft, isLesson: false, game, options: optionsFromLink(game, options) } : draft;
}

export function isBlank({ text, file, rows, title, rule, testRows }: Draft): boolean {
  return (
    !testRows?.length &&
    !text.trim() &&
    !file &&
    !title &&
    !rule &&
    rows.every(({ word, clue, sentence, translation }) => !(word + clue + sentence) && !translation)
  );
}

export const titleOf = (draft: Draft): string => draft.title ?? draft.found.title ?? '';
export const languageOf = (draft: Draft): string => draft.language ?? draft.found.language;
export const ruleOf = (draft: Draft): string => draft.rule ?? draft.found.rule ?? '';

/** What to call a list: its title, or else its first words. */
export function nameOf(draft: Draft): string {
  const start = draft.rows.slice(0, 3).map(({ word }) => word);
  return titleOf(draft).trim() || `${start.join(', ') || draft.text.slice(0, 30)}…`;
}

/** Whether the teacher has put anything of her own into a list, beyond what was read. */
export function isWorkedOn({ title, rule, rows, removed, testFrom, testRows }: Draft): boolean {
  if (
    title ||
    rule ||
    testFrom ||
    testRows?.some(({ asRead, isTyped }) => !asRead || isTyped) ||
    removed.length > 0
  )
    return true;
  return rows.some((row) => !row.asRead || !!row.notFor || !!row.picture?.isPicked || isChanged(row));
}

function isChanged(row: Row): boolean {
  return PARTS.some((part) => row[part] !== row.asRead?.[part]);
}

export const MAX_WORDS = 10_000;

/** A word as the games will compare it. */
export function wordOf({ word }: Pick<Cells, 'word'>): string {
  return composed(word).replace(/\s+/g, ' ').trim();
}

/** A row's focus, while it spells the word. The row holds on to it, so that a slip of the finger can be undone. */
export function focusOf(row: Cells): string | undefined {
  const { focus } = row;
  return focus && splitFocus({ word: wordOf(row), focus }) ? focus : undefined;
}

/**
 * A row's picture, while its word is the one pictured. The row holds on to it, as it does to its focus. One that
 * the teacher picked also outlasts a correction of the spelling.
 */
export function pictureOf({ picture, word }: Row): Row['picture'] {
  if (!picture) return undefined;
  const [pictured, now] = [wordOf(picture).toLowerCase(), wordOf({ word }).toLowerCase()];
  return pictured === now || (picture.isPicked && isRespelling(pictured, now)) ? picture : undefined;
}

export function emojiOf(row: Row): string | undefined {
  return pictureOf(row)?.emoji || undefined;
}

/** A row's word as it stands in the pasted text, even if the teacher has corrected it in the table. */
export function wordInText(row: Row): string {
  return row.asRead?.word ?? wordOf(row);
}

export function isPlayable(word: string): boolean {
  return /[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]/u.test(word) && [...word].length <= 60;
}

/** The rows that can be played, each word once. */
export function listOf(rows: readonly Row[], title: string, language: string, rule = ''): WordList {
  const byWord = new Map<string, WordEntry>();
  for (const row of rows) {
    const word = wordOf(row);
    const [clue, sentence] = [row.clue.trim(), row.sentence.trim()];
    const [focus, group] = [focusOf(row), row.group?.trim()];
    const [level, emoji, translation] = [row.level, emojiOf(row), row.translation?.trim()];
    if (!isPlayable(word) || byWord.has(word) || byWord.size === MAX_WORDS) continue;
    byWord.set(word, {
      word,
      ...(level && { level }),
      ...(clue && { clue }),
      ...(sentence && { sentence }),
      ...(emoji && { emoji }),
      ...(focus && { focus }),
      ...(group && { group }),
      ...(translation && { translation }),
    });
  }
  return {
    ...(title.trim() && { title: title.trim() }),
    language,
    words: [...byWord.values()],
    ...(rule.trim() && { rule: rule.trim() }),
  };
}

/** The list's name, less anything that says which group it is for. */
export function pupilsTitleOf(draft: Draft): string {
  return withoutLabels(titleOf(draft), draft.labels);
}

/** The list as pupils get it, in every link, file and sheet. */
export function pupilsListOf(draft: Draft): WordList {
  return listOf(draft.rows, pupilsTitleOf(draft), languageOf(draft), ruleOf(draft));
}

export function testRowsOf({ testRows, week }: Draft): Row[] {
  return testRows ?? week?.testWords.map(rowOf) ?? [];
}

/** The words that only the test asks, of a pupil who has practised `list`. */
export function unseenWordsOf(draft: Draft, { words, language }: WordList): WordEntry[] {
  if (draft.week?.isTestPlain || words.length === 0) return [];
  return unpractised(words, listOf(testRowsOf(draft), '', language).words);
}

/** What the link to a single game carries. */
export function activityOf(draft: Draft): Activity {
  const practised = pupilsListOf(draft);
  const list = listForGame(draft.game, practised, unseenWordsOf(draft, practised));
  const options = optionsFor(draft.game, withDefaults(draft.options, draft.settings), list);
  return { game: draft.game, list, options, ...settingsForLink(draft.settings) };
}
