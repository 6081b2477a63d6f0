import type { RoundResult } from '@learn-em/core';
import type { Keeper } from './keeper';

/** A place in one activity. `round` is the word in play, in a form that only its game reads. */
type SavedRun = { until: number; results: RoundResult[]; round?: unknown };

/** One learner's places, by activity. */
type SavedRuns = { version: 1; runs: Record<string, SavedRun> };

export type BrowserKeeper = Keeper & {
  /** Gives the place to another learner, as when a guest picks a nickname. */
  moveTo(learnerId: string): void;
};

export const GUEST = 'guest';

const HOUR = 3_600_000;

/** A summary outlasts a lesson, but does not greet tomorrow's child. Homework may take weeks. */
const KEEP_FINISHED = 8 * HOUR;
const KEEP_UNFINISHED = 30 * 24 * HOUR;

const keyOf = (learnerId: string): string => `learn-em:runs:${learnerId}`;

/**
 * Changes what is stored now, which another tab may have written, and drops runs that are out of date. It gives
 * false if storage is blocked or full, or holds text that this release must not overwrite.
 */
function changeRuns(learnerId: string, change: (runs: SavedRuns['runs']) => unknown): boolean {
  try {
    const key = keyOf(learnerId);
    const stored = JSON.parse(localStorage.getItem(key) ?? '{"version":1,"runs":{}}') as SavedRuns;
    if (stored.version !== 1) return false;
    const runs = Object.fromEntries(Object.entries(stored.runs).filter(([, run]) => run.until > Date.now()));
    change(runs);
    if (Object.keys(runs).length > 0) localStorage.setItem(key, JSON.stringify({ version: 1, runs }));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** A guest's places are not the next child's. */
export function forgetGuest(): void {
  changeRuns(GUEST, (runs) => Object.keys(runs).forEach((id) => Reflect.deleteProperty(runs, id)));
}

/** Keeps one learner's place in one activity. */
export function keepInBrowser(learnerId: string, activityId: string): BrowserKeeper {
  let run = undefined as SavedRun | undefined;
  let isKept = changeRuns(learnerId, (runs) => (run = runs[activityId]));

  function save(fields: Partial<SavedRun>, keepFor = KEEP_UNFINISHED): void {
    const next = (run = { results: [], ...run, ...fields, until: Date.now() + keepFor });
    isKept = changeRuns(learnerId, (runs) => (runs[activityId] = next));
  }

  return {
    defaultResults: run?.results,
    saved: run?.round,
    onSave: (round) => save({ round }),
    onResultsChange: (results) => save({ results, round: undefined }),
    onComplete: () => save({}, KEEP_FINISHED),
    notice: () => (isKept ? undefined : 'notKept'),
    moveTo(id) {
      if (id === learnerId) return;
      changeRuns(learnerId, (runs) => Reflect.deleteProperty(runs, activityId));
      learnerId = id;
      if (run) save({}, run.until - Date.now());
    },
  };
}
