import type { Lesson } from './lesson';
import type { PathStep } from './path';
import { isAtSummary, isBegun, runOf } from './step-work';
import type { FirstRound, SavedLesson } from './work';

export type StepStanding = {
  step: PathStep;
  state: 'todo' | 'done' | 'locked';
  /** She left part of the way through it. */
  isBegun: boolean;
  /** The one step that the home points to. */
  isNext: boolean;
};

type TestDay = Pick<Lesson, 'testFrom'>;

/** Each of its words has had a round, right or wrong. */
export function isStepDone(rounds: readonly FirstRound[], { id, words }: PathStep): boolean {
  const played = new Set(rounds.filter(({ step }) => step === id).map(({ result }) => result.word));
  return words.every((word) => played.has(word));
}

/** Only the test waits, and never once she has begun it. */
export function isLocked(
  work: Pick<SavedLesson, 'rounds'>,
  step: PathStep,
  { testFrom = '' }: TestDay,
  day: string,
): boolean {
  return step.isTest && day < testFrom && !work.rounds.some((round) => round.step === step.id);
}

export function isUnderWay(work: SavedLesson, step: PathStep): boolean {
  return isBegun(runOf(work, step)) && !isAtSummary(work, step);
}

/** How each step stands on a day. */
export function standingsOf(
  path: readonly PathStep[],
  work: SavedLesson,
  lesson: TestDay,
  day: string,
): StepStanding[] {
  const standings = path.map((step): StepStanding => ({
    step,
    state: isStepDone(work.rounds, step) ? 'done' : isLocked(work, step, lesson, day) ? 'locked' : 'todo',
    isBegun: isUnderWay(work, step),
    isNext: false,
  }));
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
