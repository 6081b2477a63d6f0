import { checkGame, checkList, settingsField, type Activity } from '../activity/activity';
import { isFormUrl } from '../activity/form-url';
import { pupilsTitle } from '../activity/title';
import { LearnEmError } from '../errors';
import { gameNamed, knownOptions, type GameName, type GameOptions } from '../games/catalog';
import type { PupilSettings } from '../games/pupil-settings';
import type { WordEntry, WordList } from '../words/word-list';

/** One list and its steps, each a game: a week's work. */
export type Lesson = {
  list: WordList;
  steps: { game: GameName; options?: GameOptions }[];
  /** Words that follow the rule, and appear only in the test. */
  testWords?: WordEntry[];
  /** The first day on which the test opens, as `YYYY-MM-DD`. */
  testFrom?: string;
  /** A school's own pre-filled form, for handing in. See `readFormUrl`. */
  formUrl?: string;
  /** The teacher's defaults. A child's own choices win. */
  settings?: PupilSettings;
};

const MAX_STEPS = 20;

export function isLesson(given: Activity | Lesson): given is Lesson {
  return 'steps' in Object(given);
}

/** A copy that holds only what this release knows, as `checkActivity` gives. Throws if it cannot be played. */
export function checkLesson(lesson: Lesson): Lesson {
  const { list, steps, testWords, testFrom, formUrl, settings } = lesson ?? {};
  const checked = checkList(list);
  if (!Array.isArray(steps) || steps.length === 0 || steps.length > MAX_STEPS) {
    throw new LearnEmError('invalid-lesson', `A lesson needs from 1 to ${MAX_STEPS} steps.`);
  }
  if (testFrom && !isDay(testFrom)) {
    throw new LearnEmError('invalid-lesson', 'testFrom must be a date such as 2027-01-08.');
  }
  if (testWords && !Array.isArray(testWords)) {
    throw new LearnEmError('invalid-lesson', 'testWords must be an array of words.');
  }
  // They are checked with the list, since the test plays both and the limits are on the whole.
  const tested = testWords && checkList({ ...checked, words: [...checked.words, ...testWords] });
  return {
    list: checked,
    steps: steps.map(checkStep),
    ...(tested && { testWords: tested.words.slice(checked.words.length) }),
    ...(testFrom && { testFrom }),
    ...(isFormUrl(formUrl) && { formUrl }),
    ...settingsField(settings),
  };
}

function checkStep(step: Lesson['steps'][number]): Lesson['steps'][number] {
  if (typeof step?.game !== 'string') {
    throw new LearnEmError('invalid-lesson', "Each step needs a game, as in { game: 'flower' }.");
  }
  const { game, options } = step;
  checkGame(game);
  return { game, ...(options && { options: knownOptions(game, options) }) };
}

/** Whether it is a day of the calendar, as `YYYY-MM-DD`. */
function isDay(text: unknown): boolean {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** The theme and language of a lesson's home: those of the first step that sets each. */
export function homeOptions({ steps }: Lesson): Pick<GameOptions, 'theme' | 'interfaceLanguage'> {
  const options = steps.map((step) => step.options ?? {});
  return {
    theme: options.find(({ theme }) => theme)?.theme,
    interfaceLanguage: options.find(({ interfaceLanguage }) => interfaceLanguage)?.interfaceLanguage,
  };
}

/** The title for a page or a frame, which stays in view during the test, or an empty string if it holds an answer. */
export function lessonTitle({ list, steps, testWords = [] }: Lesson): string {
  const test = steps.find(({ game }) => gameNamed(game)?.isTest);
  if (!test) return list.title?.trim() ?? '';
  return pupilsTitle({ game: test.game, list: { ...list, words: [...list.words, ...testWords] } });
}
