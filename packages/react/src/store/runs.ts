import type { RoundResult } from '@learn-em/core';
import { adoptRun, hasAllResults, mergeRuns, readRun, type SavedRun } from '@learn-em/core/internal';
import { DAY_MS, RUN_DAYS } from './keys';
import { openSlot } from './slot';

type StoredRun = SavedRun & { until: number; savedAt?: number };

/** One child's runs, by activity. */
export type StoredRuns = { runs: Record<string, StoredRun> };

/** One child's run of one activity, in this browser. */
export type RunSlot = {
  read(): SavedRun | undefined;
  /** Merges `run` with what is stored. False if it was not kept. */
  save(run: SavedRun): boolean;
  /** False if storage was blocked or unreadable when it was opened. */
  isUsable: boolean;
  /** A guest left it so long ago that whoever is here now may be another child. */
  mayBeAnothers: boolean;
};

/** About one lesson. */
const SAME_GUEST_MS = 3_600_000;

/** Throws if the document is damaged. */
function unexpired(stored: StoredRuns = { runs: {} }): StoredRuns['runs'] {
  return Object.fromEntries(Object.entries(stored.runs).filter(([, run]) => run.until > Date.now()));
}

function stamped(run: SavedRun, isLearner: boolean, savedAt = Date.now()): StoredRun {
  const isFinished = hasAllResults(run) || run.earlier.length > 0;
  const days = isLearner && isFinished ? RUN_DAYS.finishedByLearner : RUN_DAYS.usual;
  return { ...run, savedAt, until: savedAt + days * DAY_MS };
}

/** Opening any run clears away the child's expired ones. With no `learnerId`, the child is the guest. */
export function openRun(learnerId: string | undefined, activityId: string): RunSlot {
  const slot = openSlot<StoredRuns>('runs', { learnerId });
  const isUsable = slot.change((stored) => {
    const runs = unexpired(stored);
    return Object.keys(runs).length > 0 ? { runs } : undefined;
  });
  const stored = (): StoredRun | undefined => slot.read()?.runs?.[activityId];
  return {
    isUsable,
    mayBeAnothers: !learnerId && Date.now() - (stored()?.savedAt ?? Infinity) > SAME_GUEST_MS,
    read: () => stored() && readRun(stored()),
    save: (run) =>
      slot.change((document) => {
        const runs = unexpired(document);
        return {
          runs: { ...runs, [activityId]: stamped(mergeRuns(readRun(runs[activityId]), run), !!learnerId) },
        };
      }),
  };
}

/** A learner's runs with the guest's added. */
export function adoptRuns(own: StoredRuns | undefined, guest: StoredRuns): StoredRuns {
  const runs = unexpired(own);
  for (const [id, stored] of Object.entries(unexpired(guest))) {
    const run = readRun(stored);
    runs[id] = stamped(runs[id] ? adoptRun(readRun(runs[id]), run) : run, true, stored.savedAt);
  }
  return { runs };
}

/** The results in the guest's runs, each with the time that its run was last played. */
export function guestResults(): { result: RoundResult; at: number }[] {
  const runs = Object.values(openSlot<StoredRuns>('runs').read()?.runs ?? {});
  return runs
    .filter((run) => run?.until > Date.now())
    .flatMap((run) => readRun(run).results.map((result) => ({ result, at: run.savedAt ?? Date.now() })));
}
