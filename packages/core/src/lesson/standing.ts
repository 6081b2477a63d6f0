import type { Lesson } from './lesson';
import type { PathStep } from './path';
import { isAtSummary, isBegun, runOf } from './step-work';
import { resultsOf, type SavedLesson } from './work';

export type StepStanding = {
  step: PathStep;
  state: 'todo' | 'done' | 'locked';
  /** She left part of the way through it. */
  isBegun: boolean;
  /** The one step that the home points to. */
  isNext: boolean;
};

/** How each step stands on a day. Only the test waits, and never once she has begun it. */
export function standingsOf(
  path: readonly PathStep[],
  work: SavedLesson,
  { testFrom = '' }: Pick<Lesson, 'testFrom'>,
  day: string,
): StepStanding[] {
  const standings = path.map((step): StepStanding => {
    const played = new Set(resultsOf(work, step.id).map(({ word }) => word));
    const isDone = step.words.every((word) => played.has(word));
    const isLocked = step.isTest && day < testFrom && played.size === 0;
    return {
      step,
      state: isDone ? 'done' : isLocked ? 'locked' : 'todo',
      isBegun: isBegun(runOf(work, step)) && !isAtSummary(work, step),
      isNext: false,
    };
  });
  const open = standings.filter(({ step, state }) => !step.isExtra && state === 'todo');
  const next =
    // The home hides the rule until a begun test is finished, and says that it is waiting.
    standings.find(({ step, isBegun }) => step.isTest && isBegun) ??
    open.find(({ step }) => step.id === work.open) ??
    open.find((standing) => standing.isBegun) ??
    open[0] ??
    whileTestWaits(standings);
  return standings.map((standing) => ({ ...standing, isNext: standing === next }));
}

/** With all else done, the step before the test is the best use of the days until it opens. */
function whileTestWaits(standings: readonly StepStanding[]): StepStanding | undefined {
  return standings[standings.findIndex(({ state }) => state === 'locked') - 1];
}
