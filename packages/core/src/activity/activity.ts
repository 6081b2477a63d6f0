import { LearnEmError } from '../errors';
import { gameCatalog, gameNamed, knownOptions, type GameName, type GameOptions } from '../games/catalog';
import { knownSettings, type PupilSettings } from '../games/pupil-settings';
import { splitFocus } from '../words/focus';
import { isLongerThan, MAX_TEXT_LENGTH } from '../words/limits';
import { LEVELS, toPlayableList, type WordEntry, type WordList } from '../words/word-list';
import { isFormUrl } from './form-url';

/** What a link, a SCORM zip or an offline file carries: one game, its list and its options. */
export type Activity = {
  game: GameName;
  list: WordList;
  options?: GameOptions;
  /** A school's own pre-filled form, for handing in. See `readFormUrl`. */
  formUrl?: string;
  /** The teacher's defaults. A child's own choices win. */
  settings?: PupilSettings;
};

/**
 * A copy that holds only what this release knows, with the words exactly as written. Throws if it cannot be
 * played. An unknown option is left out and not refused, so that a later release can add one to old players.
 * So is a form that is not allowed.
 */
export function checkActivity(activity: Activity): Activity {
  const { game, list, options, formUrl, settings } = activity ?? {};
  checkGame(game);
  return {
    game,
    list: checkList(list),
    ...(options && { options: knownOptions(game, options) }),
    ...(isFormUrl(formUrl) && { formUrl }),
    ...settingsField(settings),
  };
}

/** The known settings as a field of an activity or a lesson, or no field if there are none. */
export function settingsField(given: unknown): { settings?: PupilSettings } {
  const settings = knownSettings(given);
  return Object.keys(settings).length > 0 ? { settings } : {};
}

export function checkGame(game: GameName): void {
  if (gameNamed(game)) return;
  const names = gameCatalog.map(({ name }) => name);
  const last = names.pop();
  throw new LearnEmError('unknown-game', `The game must be ${names.join(', ')} or ${last}.`);
}

export function checkList(list: WordList): WordList {
  toPlayableList(list);
  const { title, language, words, rule } = list;
  if (!isShortText(language) || !isShortText(title ?? '')) {
    throw new LearnEmError('invalid-list', 'A list needs a language, and a title of at most 300 characters.');
  }
  if (!isShortText(rule ?? '')) {
    throw new LearnEmError('invalid-list', "A list's rule must be text of at most 300 characters.");
  }
  return {
    ...(isShortText(title) && { title }),
    language,
    words: words.map(knownFields),
    ...(rule && { rule }),
  };
}

function isShortText(text: unknown): text is string {
  return typeof text === 'string' && !isLongerThan(text, MAX_TEXT_LENGTH);
}

function knownFields(item: string | WordEntry): WordEntry {
  if (typeof item === 'string') return { word: item };
  const entry: WordEntry = { word: item.word };
  if (item.level && LEVELS.includes(item.level)) entry.level = item.level;
  if (typeof item.clue === 'string') entry.clue = item.clue;
  if (typeof item.sentence === 'string') entry.sentence = item.sentence;
  if (typeof item.emoji === 'string') entry.emoji = item.emoji;
  if (splitFocus(item)) entry.focus = item.focus;
  for (const field of ['group', 'translation'] as const) {
    if (typeof item[field] !== 'string') continue;
    if (!isShortText(item[field])) {
      throw new LearnEmError('text-too-long', `The ${field} for "${item.word}" is over 300 characters.`);
    }
    entry[field] = item[field];
  }
  if (item.id !== undefined) entry.id = item.id;
  return entry;
}
