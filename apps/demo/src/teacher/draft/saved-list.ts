import type { GameName, GameOptions, Level } from '@learn-em/core';
import type { ReadWarning } from '@learn-em/core/import';
import { GAMES, isOptionValue } from '../game/settings';
import { newDraft, type Cells, type Draft, type Row } from './draft';

type SavedWord = Partial<Cells> & {
  level?: Level;
  emoji?: string;
  asRead?: [string, string, string];
  typed?: true;
};

/** The stored form of a list. Released for good: a change needs a new version, and a way up from this one. */
export type SavedList = {
  version: 1;
  savedAt: number;
  title?: string;
  language?: string;
  foundTitle?: string;
  foundLanguage: string;
  text: string;
  /** The rows came from a file, which is not kept. */
  fromFile?: true;
  column?: number | string;
  spaces?: 'split' | 'keep';
  words: SavedWord[];
  removed: string[];
  restored: string[];
  /** Only for a file: text is read again when the list is opened. */
  warnings: ReadWarning[];
  game: GameName;
  options: GameOptions;
};

export function toSavedList(draft: Draft, savedAt: number): SavedList {
  const { title, language, found, text, choices, removed, restored, game, options } = draft;
  const words = draft.rows.map(({ word, clue, sentence, level, emoji, asRead, isTyped }): SavedWord => ({
    word,
    clue: clue || undefined,
    sentence: sentence || undefined,
    level,
    emoji,
    asRead: asRead && [asRead.word, asRead.clue, asRead.sentence],
    typed: isTyped || undefined,
  }));
  return {
    version: 1,
    savedAt,
    title,
    language,
    foundTitle: found.title,
    foundLanguage: found.language,
    text,
    fromFile: found.isFromFile || undefined,
    column: choices.column,
    spaces: choices.spaces,
    words,
    removed,
    restored,
    warnings: found.isFromFile ? draft.warnings.slice(0, 500) : [],
    game,
    options,
  };
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const shortText = (value: unknown): string | undefined =>
  typeof value === 'string' ? [...value].slice(0, 300).join('') : undefined;
const arrayOf = <T>(value: T[]): T[] => (Array.isArray(value) ? value.filter(Boolean) : []);

/** Storage can be edited by anyone, so nothing is taken on trust. */
export function fromSavedList(id: string, saved: SavedList): Draft | undefined {
  if (!Array.isArray(saved.words)) return undefined;
  const rows = arrayOf(saved.words).map((word, index): Row => {
    const [read, clue = '', sentence = ''] = Array.isArray(word.asRead) ? word.asRead.map(textOf) : [];
    return {
      id: index,
      word: textOf(word.word) ?? '',
      clue: shortText(word.clue) ?? '',
      sentence: shortText(word.sentence) ?? '',
      level: (['easy', 'medium', 'hard'] as const).find((level) => level === word.level),
      emoji: shortText(word.emoji),
      asRead: read === undefined ? undefined : { word: read, clue, sentence },
      isTyped: word.typed,
    };
  });
  const text = textOf(saved.text) ?? '';
  const column =
    typeof saved.column === 'number' && Number.isInteger(saved.column) && saved.column >= 0
      ? saved.column
      : textOf(saved.column);
  return {
    ...newDraft(),
    id,
    text,
    isStale: text.trim() !== '',
    choices: { column, spaces: (['split', 'keep'] as const).find((way) => way === saved.spaces) },
    title: shortText(saved.title),
    language: shortText(saved.language),
    found: {
      title: shortText(saved.foundTitle),
      language: shortText(saved.foundLanguage) ?? 'en',
      isFromFile: saved.fromFile,
    },
    rows,
    removed: arrayOf(saved.removed),
    restored: arrayOf(saved.restored),
    warnings: arrayOf(saved.warnings).filter(
      ({ message, dropped }) => textOf(message) && typeof (dropped ?? '') === 'string',
    ),
    game: GAMES.find(({ name }) => name === saved.game)?.name ?? 'flower',
    options: Object.fromEntries(
      Object.entries(saved.options ?? {}).filter(([name, value]) => isOptionValue(name, value)),
    ),
  };
}
