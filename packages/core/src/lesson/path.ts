import type { Activity } from '../activity/activity';
import { entriesToPlay, gameNamed, type GameName } from '../games/catalog';
import { homeOptions, type Lesson } from './lesson';

/** One thing to play in a lesson. */
export type PathStep = {
  /** Its game's name, with a number after it from the second time. Work is stored by it, so steps can be reordered. */
  id: string;
  activity: Activity;
  /** The words that it asks for, in its own order. */
  words: string[];
  isTest: boolean;
  /** It is there to play though the teacher did not set it, so it is neither ticked nor handed in. */
  isExtra: boolean;
};

const ALWAYS_THERE: readonly GameName[] = ['snake', 'frog'];

/** The steps of a checked lesson that have anything to play, and then its extras. */
export function pathOf(lesson: Lesson): PathStep[] {
  const { list, steps, testWords = [] } = lesson;
  const extras: Lesson['steps'] = ALWAYS_THERE.filter(
    (game) => !steps.some((step) => step.game === game),
  ).map((game) => ({ game }));
  const { theme } = homeOptions(lesson);
  return [...steps, ...extras]
    .map(({ game, options }, at): PathStep => {
      const count = steps.slice(0, at).filter((step) => step.game === game).length + 1;
      const isTest = !!gameNamed(game)?.isTest;
      const played = isTest ? { ...list, words: [...list.words, ...testWords] } : list;
      return {
        id: count > 1 ? game + count : game,
        activity: { game, list: played, options: { theme, ...options } },
        words: entriesToPlay(gameNamed(game), played).map(({ word }) => word),
        isTest,
        isExtra: at >= steps.length,
      };
    })
    .filter(({ words }) => words.length > 0);
}

/** The step that gives a lesson its score: the last test, or else the last spelling from memory, or else the last. */
export function gradedStep(path: readonly PathStep[]): PathStep | undefined {
  const latestFirst = path.filter(({ isExtra }) => !isExtra).reverse();
  const isSpelling = ({ activity: { game, options = {} } }: PathStep): boolean =>
    gameNamed(game)?.source(options) === 'recall';
  return latestFirst.find(({ isTest }) => isTest) ?? latestFirst.find(isSpelling) ?? latestFirst[0];
}
