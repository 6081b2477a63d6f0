import type {
  Activity,
  DecodedActivity,
  GameName,
  GameOptions,
  LearnEmError,
  PupilSettings,
  WordEntry,
} from '@learn-em/core';
import {
  checkActivity,
  knownOptions,
  LESSON_KIND,
  optionsOfGame,
  readCode,
  SETTING_VALUES,
  tidyCode,
} from '@learn-em/core/internal';
import { BUILT_IN_VIEWS } from '../generated/built-in-views';
import { activityIdOf } from '../player/activity-id';
import { isFreeGame, type FreeGame } from './FreePlay';
import { readGroups, readWords } from './word-attributes';

/** The attribute that marks a `div` as a game, and may hold a link's code. */
export const MARKER = 'data-learn-em';

/** Gives an attribute's value, or null. */
type Attributes = Pick<Element, 'getAttribute'>;

/** With no words at all, a game that can do without them is played freely. */
export type Request =
  DecodedActivity | { ok: true; activity?: undefined; game: FreeGame; options: GameOptions };

function readAttribute(element: Attributes, name: string): string | undefined {
  return (element.getAttribute(name) ?? element.getAttribute(`data-${name}`))?.trim();
}

/** The attributes that apply whatever is played. */
export type Look = { settings: PupilSettings; hasBar: boolean; isKept: boolean };

export function lookOf(element: Attributes): Look {
  return {
    settings: valuesOf(Object.entries(SETTING_VALUES), (name) => readAttribute(element, name)),
    hasBar: isOn(element, 'pupil-bar'),
    isKept: isOn(element, 'keep'),
  };
}

/** A lesson's code, which the script that plays it decodes. */
export function lessonOf(element: Attributes): string | undefined {
  const read = (name: string): string | undefined => readAttribute(element, name);
  const code = read('lesson') || read('activity') || element.getAttribute(MARKER) || '';
  return read('lesson') || tidyCode(code).split('-')[1] === LESSON_KIND ? code : undefined;
}

function isOn(element: Attributes, name: string): boolean {
  const text = readAttribute(element, name)?.toLowerCase();
  return text !== undefined && text !== 'false';
}

/**
 * The activity that an element asks for: a link's code, or `game`, `words` and `language`. Attributes named
 * after options win over the code's own. Each may start with `data-`, which editors keep.
 */
export function activityOf(element: Attributes): Request {
  const read = (name: string): string | undefined => readAttribute(element, name);

  const code = read('activity') || element.getAttribute(MARKER);
  const decoded = code ? readCode(code) : undefined;
  if (decoded && !decoded.ok) return decoded;
  const base = decoded?.activity;

  const game = (read('game')?.toLowerCase() || base?.game || 'flower') as Activity['game'];
  const words = wordsOf(game, read);
  const options = { ...base?.options, ...optionsOf(game, read) };
  if (!base && words === undefined && isFreeGame(game)) {
    return { ok: true, game, options: knownOptions(game, options) };
  }
  try {
    const activity = checkActivity({
      game,
      list: {
        ...base?.list,
        title: read('list-title') ?? base?.list.title,
        language: read('language') || read('lang') || base?.list.language || '',
        words: words ?? base?.list.words ?? [],
        rule: read('rule') ?? base?.list.rule,
      },
      formUrl: base?.formUrl,
      settings: base?.settings,
      // An empty set would give the activity another id than its link has.
      options: Object.keys(options).length > 0 ? options : base?.options,
    });
    return { ok: true, activity };
  } catch (error) {
    const { code, message } = error as LearnEmError;
    return { ok: false, error: { code, message } };
  }
}

function wordsOf(game: GameName, read: (name: string) => string | undefined): WordEntry[] | undefined {
  const [words, groups] = [read('words'), read('groups')];
  if (groups) return readGroups(groups);
  // The first release played brackets as part of a word, so its games still do.
  return words === undefined ? undefined : readWords(words, !BUILT_IN_VIEWS[game]);
}

/** A host may change these for its own reasons, such as a dark mode, and the child must not lose her place. */
const APPEARANCE = /^(data-)?(theme|interface-language)$/;

/** The id that an element's activity is stored under, which is its link's, or nothing without `keep`. */
export function keptIdOf(element: Attributes): string | undefined {
  if (!isOn(element, 'keep')) return undefined;
  const asked = activityOf({
    getAttribute: (name) => (APPEARANCE.test(name) ? null : element.getAttribute(name)),
  });
  return asked.ok && asked.activity ? activityIdOf(asked.activity) : undefined;
}

function optionsOf(game: GameName, read: (name: string) => string | undefined): GameOptions {
  return valuesOf(
    [...optionsOfGame(game)].map(([name, { values }]) => [name, values]),
    read,
  );
}

/** As in HTML, a value that means nothing is ignored, and a yes-or-no attribute with no value means yes. */
function valuesOf(
  offered: [name: string, values: readonly unknown[]][],
  read: (name: string) => string | undefined,
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [name, values] of offered) {
    const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    const text = read(attribute)?.toLowerCase();
    const wanted = text === '' || text === attribute ? 'true' : text;
    const value = values.find((each) => String(each) === wanted);
    if (value !== undefined) options[name] = value;
  }
  return options;
}
