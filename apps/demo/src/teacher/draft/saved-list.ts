import { gameCatalog, type GameOptions } from '@learn-em/core';
import type { ReadWarning } from '@learn-em/core/import';
import * as v from 'valibot';
import { validDefaults } from '../defaults/choices';
import { isOptionValue } from '../game/settings';
import { emojiOf, focusOf, newDraft, pictureOf, rowOf, type Draft, type Row } from './draft';
import type { Week } from './test-words';

/** A field that is left out if it is wrong, so that one bad field does not cost the teacher her list. */
function orNothing<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** The valid items of an array. */
function validItems<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.array(orNothing(item)),
    v.transform((items) => items.filter((each) => each !== undefined)),
  );
}

const shortText = v.pipe(
  v.string(),
  v.transform((text) => (text.length > 300 ? [...text].slice(0, 300).join('') : text)),
);
const flag = orNothing(v.literal(true));

const savedWord = v.object({
  word: v.fallback(v.string(), ''),
  clue: orNothing(shortText),
  sentence: orNothing(shortText),
  level: orNothing(v.picklist(['easy', 'medium', 'hard'])),
  emoji: orNothing(shortText),
  focus: orNothing(shortText),
  group: orNothing(shortText),
  translation: orNothing(shortText),
  /** The teacher chose the emoji, or chose to have none. */
  picked: flag,
  asRead: orNothing(v.tuple([v.string(), v.string(), v.string()])),
  focusAsRead: orNothing(shortText),
  groupAsRead: orNothing(shortText),
  translationAsRead: orNothing(shortText),
  typed: flag,
  forGroups: orNothing(v.array(v.string())),
  notFor: orNothing(v.array(v.string())),
});

const gameName = v.picklist(gameCatalog.map(({ name }) => name));
const gameOptions = v.pipe(
  v.fallback(v.record(v.string(), v.unknown()), {}),
  v.transform((all): GameOptions =>
    Object.fromEntries(Object.entries(all).filter(([name, value]) => isOptionValue(name, value))),
  ),
);

const savedWeek: v.GenericSchema<unknown, Week> = v.object({
  id: v.string(),
  tier: v.picklist(['support', 'core', 'stretch']),
  note: v.string(),
  testWords: validItems(
    v.omit(savedWord, [
      'picked',
      'asRead',
      'focusAsRead',
      'groupAsRead',
      'translationAsRead',
      'typed',
      'forGroups',
      'notFor',
    ]),
  ),
  isTestPlain: orNothing(v.boolean()),
});

const savedWarning: v.GenericSchema<unknown, ReadWarning> = v.object({
  code: v.string(),
  message: v.string(),
  line: orNothing(v.number()),
  word: orNothing(v.string()),
  dropped: orNothing(v.string()),
  minor: flag,
});

/** The stored form of a list. Version 1 may gain optional fields. Any other change needs a new version. */
export const savedList = v.object({
  version: v.literal(1),
  savedAt: v.fallback(v.pipe(v.number(), v.finite()), 0),
  title: orNothing(shortText),
  language: orNothing(shortText),
  rule: orNothing(shortText),
  week: orNothing(savedWeek),
  foundTitle: orNothing(shortText),
  foundLanguage: v.fallback(shortText, 'en'),
  foundRule: orNothing(shortText),
  text: v.fallback(v.string(), ''),
  /** The text was saved before the table had caught up with it. */
  unread: flag,
  /** The rows came from a file, which is not kept. */
  fromFile: flag,
  column: orNothing(v.union([v.pipe(v.number(), v.integer(), v.minValue(0)), v.string()])),
  spaces: orNothing(v.picklist(['split', 'keep'])),
  sections: orNothing(v.array(v.string())),
  words: validItems(savedWord),
  removed: v.fallback(validItems(v.string()), []),
  restored: v.fallback(validItems(v.string()), []),
  /** Only for a file: text gives its warnings again when the list is opened. */
  warnings: v.fallback(validItems(savedWarning), []),
  game: v.fallback(gameName, 'flower'),
  options: gameOptions,
  settings: orNothing(v.pipe(v.record(v.string(), v.unknown()), v.transform(validDefaults))),
  /** Without it, as in every list from before lessons, the list is given out as its one game. */
  lesson: flag,
  steps: orNothing(validItems(v.object({ game: gameName, options: gameOptions }))),
  testFrom: orNothing(v.pipe(v.string(), v.isoDate())),
  testWords: orNothing(validItems(savedWord)),
  groups: orNothing(validItems(v.object({ label: v.string(), rule: orNothing(shortText) }))),
  areGroups: orNothing(v.boolean()),
  labels: orNothing(v.array(v.string())),
});

export type SavedList = v.InferOutput<typeof savedList>;

/** Whether everything in a stored value is still there after parsing. If not, it is damaged or from a later release. */
export function isWhole(stored: unknown, parsed: unknown): boolean {
  if (typeof stored !== 'object' || stored === null) return stored === parsed;
  if (typeof parsed !== 'object' || parsed === null) return false;
  return Object.entries(stored).every(([key, value]) => isWhole(value, Reflect.get(parsed, key)));
}

type SavedWord = v.InferOutput<typeof savedWord>;

function toSavedWord(row: Row): SavedWord {
  const { word, clue, sentence, level, group, asRead, isTyped } = row;
  return {
    word,
    clue: clue || undefined,
    sentence: sentence || undefined,
    level,
    emoji: emojiOf(row),
    focus: focusOf(row),
    group,
    translation: row.translation,
    picked: pictureOf(row)?.isPicked || undefined,
    asRead: asRead && [asRead.word, asRead.clue, asRead.sentence],
    focusAsRead: asRead?.focus,
    groupAsRead: asRead?.group,
    translationAsRead: asRead?.translation,
    typed: isTyped || undefined,
    forGroups: row.forGroups,
    notFor: row.notFor,
  };
}

function fromSavedWord(saved: SavedWord, id: number): Row {
  const { picked, asRead, focusAsRead, groupAsRead, translationAsRead, typed, ...entry } = saved;
  return {
    ...rowOf(entry, id),
    ...(picked && { picture: { emoji: entry.emoji ?? '', word: entry.word, isPicked: true } }),
    asRead: asRead && {
      word: asRead[0],
      clue: asRead[1],
      sentence: asRead[2],
      focus: focusAsRead,
      group: groupAsRead,
      translation: translationAsRead,
    },
    isTyped: typed,
    forGroups: entry.forGroups,
    notFor: entry.notFor,
  };
}

export function toSavedList(draft: Draft, savedAt: number): SavedList {
  const { title, language, rule, found, text, choices, removed, restored, game, options } = draft;
  return {
    version: 1,
    savedAt,
    title,
    language,
    rule,
    week: draft.week,
    foundTitle: found.title,
    foundLanguage: found.language,
    foundRule: found.rule,
    text,
    unread: (draft.isStale && !draft.file) || undefined,
    fromFile: found.isFromFile || undefined,
    column: choices.column,
    spaces: choices.spaces,
    sections: choices.sections,
    words: draft.rows.map(toSavedWord),
    removed,
    restored,
    warnings: found.isFromFile ? draft.warnings.slice(0, 500) : [],
    game,
    options,
    settings: draft.settings,
    lesson: draft.isLesson || undefined,
    steps: draft.steps,
    testFrom: draft.testFrom,
    testWords: draft.testRows?.map(toSavedWord),
    groups: draft.groups?.map(({ label, rule }) => ({ label, rule })),
    areGroups: choices.areGroups,
    labels: draft.labels,
  };
}

export function fromSavedList(id: string, saved: SavedList): Draft {
  const {
    text,
    title,
    language,
    rule,
    column,
    spaces,
    sections,
    removed,
    restored,
    warnings,
    game,
    options,
  } = saved;
  const rows = saved.words.map(fromSavedWord);
  return {
    ...newDraft(),
    week: saved.week,
    isLesson: !!saved.lesson,
    settings: saved.settings,
    steps: saved.steps,
    testFrom: saved.testFrom,
    testRows: saved.testWords?.map(fromSavedWord),
    groups: saved.groups?.length ? saved.groups : undefined,
    labels: saved.labels,
    ...{ id, text, title, language, rule, rows, removed, restored, warnings, game, options },
    // The table stands as it was saved, even if today's reader would take other words from the same text.
    isStale: !!saved.unread || (text.trim() !== '' && rows.length + removed.length === 0 && !sections),
    choices: { column, spaces, sections, areGroups: saved.areGroups },
    found: {
      title: saved.foundTitle,
      language: saved.foundLanguage,
      rule: saved.foundRule,
      isFromFile: saved.fromFile,
    },
  };
}

/** Equal for two lists exactly if they would be saved alike. */
export function fingerprintOf(draft: Draft): string {
  return JSON.stringify({ ...toSavedList(draft, 0), warnings: [] });
}
