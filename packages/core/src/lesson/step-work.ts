import { placeIn, union } from '../run/place';
import { startRun, type SavedRun } from '../run/saved-run';
import { NOTHING_DONE } from '../run/state';
import type { RoundResult } from '../words/round-result';
import type { WordEntry } from '../words/word-list';
import { firstRounds } from './merge-work';
import type { PathStep } from './path';
import { REVIEW, type SavedLesson, type StepPlace } from './work';

export type LessonMove =
  /** `review` is taken only if she has not begun this time through the step. */
  | { kind: 'open'; step: PathStep; review: readonly WordEntry[] }
  | { kind: 'leave'; step: PathStep }
  | { kind: 'run'; step: PathStep; run: SavedRun }
  | { kind: 'result'; step: PathStep; result: RoundResult }
  | { kind: 'hand-in'; learnerId: string; name: string };

/** Makes one move, at a moment and on a day of the child's own calendar. */
export function stepWork(work: SavedLesson, move: LessonMove, now: { at: number; day: string }): SavedLesson {
  // A clock that is put back must not make a later move look like an earlier one.
  const at = Math.max(now.at, work.at + 1);
  if (move.kind === 'hand-in')
    return { ...work, at, handedInAs: { learnerId: move.learnerId, name: move.name } };

  const { step } = move;
  const place = work.places[step.id] ?? {};
  const placed = (next: StepPlace): SavedLesson => ({
    ...work,
    at,
    open: step.id,
    places: { ...work.places, [step.id]: next },
  });
  switch (move.kind) {
    case 'open': {
      const takesReview = move.review.length > 0 && !place.review && !isBegun(place.run);
      return placed(takesReview ? { ...place, review: move.review } : place);
    }
    case 'leave': {
      const { open, ...left } = placed(isAtSummary(work, step) && !step.isTest ? afresh(place) : place);
      return left;
    }
    case 'run': {
      // The lesson keeps her first rounds and her days itself.
      const { first, days, ...run } = move.run;
      return placed({ ...place, run: { ...run, earlier: [] } });
    }
    case 'result': {
      const { result } = move;
      const round = { step: step.words.includes(result.word) ? step.id : REVIEW, at, result };
      return {
        ...placed(place),
        rounds: step.isExtra ? work.rounds : firstRounds([...work.rounds, round]),
        days: union([work.days, [now.day]]).sort(),
      };
    }
  }
}

function afresh({ run }: StepPlace): StepPlace {
  return { run: { version: 1, ...NOTHING_DONE, restarts: (run?.restarts ?? 0) + 1 } };
}

export function isBegun(run: SavedRun | undefined): boolean {
  return !!run && (run.results.length > 0 || !!run.game);
}

function wordsInPlay(work: SavedLesson, step: PathStep): string[] {
  return union([step.words, (work.places[step.id]?.review ?? []).map(({ word }) => word)]);
}

/** Her run of a step, without any word that the teacher has since taken out of it. */
export function runOf(work: SavedLesson, step: PathStep): SavedRun | undefined {
  const stored = work.places[step.id]?.run;
  if (!stored) return undefined;
  const words = new Set(wordsInPlay(work, step));
  const { retry, ...run } = stored;
  return {
    ...run,
    results: run.results.filter(({ word }) => words.has(word)),
    ...(retry?.words.every((word) => words.has(word)) && { retry }),
  };
}

export function isAtSummary(work: SavedLesson, step: PathStep): boolean {
  return !placeIn(startRun(wordsInPlay(work, step), runOf(work, step))).word;
}
