import type { Lesson, RoundResult } from '@learn-em/core';
import {
  gradedStep,
  newWork,
  pathOf,
  readWork,
  resultsOf,
  runOf,
  type PathStep,
  type SavedLesson,
} from '@learn-em/core/internal';
import { runFromMarks, stepOf } from './marked-run';
import { MAX_LENGTH, resumeRun, suspendRun, type Mark, type Step } from './suspended-run';

/** A month of them, so that they never crowd out the marks. */
const DAYS_KEPT = 31;

export function marksOf({ words }: PathStep, results: readonly RoundResult[]): Mark[] {
  const marks = new Map(
    results.map(({ word, correct, unfinished }) => [word, unfinished ? 'unfinished' : correct]),
  );
  return words.map((word) => marks.get(word) as Mark);
}

/** How much of a step is kept: everything, its run's marks but not the word in play, or its first marks alone. */
type Detail = 'whole' | 'marks' | 'first';

/** `STEP:FIRST:RUN`, in an activity's own format. A step has no `RUN` between two times through it. */
function packStep(work: SavedLesson, step: PathStep, detail: Detail): string[] {
  const [first, run] = [resultsOf(work, step.id), runOf(work, step)];
  const isUnderWay = run && (run.results.length > 0 || run.game);
  if (first.length === 0 && !isUnderWay) return [];
  const pack = (results: readonly RoundResult[], place: Step): string =>
    suspendRun('s', { marks: marksOf(step, results), step: place });
  const now =
    isUnderWay && detail !== 'first' ? pack(run.results, detail === 'whole' ? stepOf(run) : {}) : '';
  return [[step.id, pack(first, {}), now].join(':')];
}

/**
 * A lesson as `suspend_data`: `l1.LIST~DAYS~OPEN`, then `~` and each step that she has begun. What does not fit is
 * left out, the least missed first. The marks of the step that is graded always fit.
 */
export function suspendLesson(path: readonly PathStep[], work: SavedLesson): string {
  const graded = gradedStep(path);
  const start = [`l1.${work.listId}`, work.days.slice(-DAYS_KEPT).join(','), work.open ?? ''];
  const plans: ((step: PathStep) => Detail | undefined)[] = [
    () => 'whole',
    (step) => (step.id === work.open || step.isTest ? 'whole' : 'marks'),
    () => 'marks',
    () => 'first',
    (step) => (step === graded ? 'first' : undefined),
  ];
  let data = '';
  for (const plan of plans) {
    const steps = path.flatMap((step) => {
      const detail = plan(step);
      return detail ? packStep(work, step, detail) : [];
    });
    data = [...start, ...steps].join('~');
    if (data.length <= MAX_LENGTH) break;
  }
  return data;
}

/** The work in `suspend_data`. Nothing is done if it is damaged, or is of another list. */
export function resumeLesson(lesson: Lesson, data: string): SavedLesson {
  const empty = newWork(lesson);
  const [id, days = '', open, ...packed] = data.trim().split('~');
  if (id !== `l1.${empty.listId}`) return empty;

  const steps = pathOf(lesson).flatMap((step) => {
    const [, first, now] = packed.find((text) => text.startsWith(`${step.id}:`))?.split(':') ?? [];
    if (first === undefined) return [];
    const unpack = (text: string): ReturnType<typeof runFromMarks> =>
      runFromMarks(step.activity, step.words, resumeRun('s', text));
    const marked = unpack(first);
    const isUnfinished = marked.results.length < step.words.length;
    // With no run kept, her first marks are her place, unless she may go through it again.
    const run = now ? unpack(now) : step.isTest || isUnfinished ? marked : undefined;
    return { id: step.id, first: marked.results, run: run && { ...run, isTest: step.isTest } };
  });
  const work = readWork({
    ...empty,
    days: days ? days.split(',') : [],
    open: open || undefined,
    rounds: steps.flatMap(({ id, first }) => first.map((result) => ({ step: id, at: 0, result }))),
    places: Object.fromEntries(steps.map(({ id, run }) => [id, { run }])),
  });
  return work ?? empty;
}
