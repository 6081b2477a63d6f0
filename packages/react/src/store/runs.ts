import type { HandIn, RoundResult, WordList } from '@learn-em/core';
import {
  adoptRun,
  firstResults,
  hasAllResults,
  labelOf,
  mergeRuns,
  readRun,
  type ListLabel,
  type SavedRun,
} from '@learn-em/core/internal';
import { DAY_MS, RUN_DAYS } from './keys';
import { openSlot } from './slot';

type StoredRun = SavedRun & { until: number; savedAt?: number; list?: ListLabel };

/** One child's runs, by activity. */
export type StoredRuns = { runs: Record<string, StoredRun> };

/** One child's run of one activity, in this browser. */
export type RunSlot = {
  read(): SavedRun | undefined;
  /** Merges `run` with what is stored. False if it was not kept. */
  save(run: SavedRun): boolean;
  /** It was stored, and now neither it nor any learner is: all progress was erased in another tab. */
  wasErased(): boolean;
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

/** What is left of a document without some runs and the expired ones. */
function without(stored: StoredRuns | undefined, activityIds: string[]): StoredRuns | undefined {
  const left = Object.entries(unexpired(stored)).filter(([id]) => !activityIds.includes(id));
  return left.length > 0 ? { runs: Object.fromEntries(left) } : undefined;
}

function stamped(run: SavedRun, isLearner: boolean, list?: ListLabel, savedAt = Date.now()): StoredRun {
  const isFinished = hasAllResults(run) || run.earlier.length > 0;
  const days = isLearner && isFinished ? RUN_DAYS.finishedByLearner : RUN_DAYS.usual;
  return { ...run, list, savedAt, until: savedAt + days * DAY_MS };
}

/**
 * Opening any run clears away the child's expired ones. With no `learnerId`, the child is the guest. A run that is
 * saved with its `list` can be read as a hand-in.
 */
export function openRun(learnerId: string | undefined, activityId: string, list?: WordList): RunSlot {
  const label = list && labelOf(list);
  const slot = openSlot<StoredRuns>('runs', { learnerId });
  const isUsable = slot.change((stored) => without(stored, []));
  const stored = (): StoredRun | undefined => slot.read()?.runs?.[activityId];
  let wasStored = !!stored();
  return {
    isUsable,
    mayBeAnothers: !learnerId && (stored()?.savedAt ?? Infinity) < sameGuestSince(),
    read: () => stored() && readRun(stored()),
    wasErased: () => wasStored && !stored() && !openSlot('learners').read(),
    save(run) {
      const isKept = slot.change((document) => {
        const runs = unexpired(document);
        return {
          runs: {
            ...runs,
            [activityId]: stamped(mergeRuns(readRun(runs[activityId]), run), !!learnerId, label),
          },
        };
      });
      wasStored ||= isKept;
      return isKept;
    },
  };
}

/** Since when a guest's runs are surely those of the guest who is here now. */
export function sameGuestSince(): number {
  return Date.now() - SAME_GUEST_MS;
}

/** Gives a learner the guest's runs that were last played at or after `since`. */
export function adoptRuns(learnerId: string, since: number): void {
  const from = openSlot<StoredRuns>('runs');
  const moved = guestRuns(since);
  const isMoved =
    moved.length > 0 &&
    openSlot<StoredRuns>('runs', { learnerId }).change((own) => {
      const runs = unexpired(own);
      for (const [id, stored] of moved) {
        const run = readRun(stored);
        runs[id] = stamped(
          runs[id] ? adoptRun(readRun(runs[id]), run) : run,
          true,
          stored.list,
          stored.savedAt,
        );
      }
      return { runs };
    });
  if (isMoved)
    from.change((guest) =>
      without(
        guest,
        moved.map(([id]) => id),
      ),
    );
}

function guestRuns(since: number): [activityId: string, run: StoredRun][] {
  return Object.entries(openSlot<StoredRuns>('runs').read()?.runs ?? {}).filter(
    ([, run]) => run?.until > Date.now() && (run.savedAt ?? since) >= since,
  );
}

/** The results in the guest's runs since a time, each with the time that its run was last played. */
export function guestResults(since: number): { result: RoundResult; at: number }[] {
  return guestRuns(since).flatMap(([, stored]) => {
    const run = readRun(stored);
    const at = stored.savedAt ?? Date.now();
    return [...run.earlier, run].flatMap(({ results }) => results.map((result) => ({ result, at })));
  });
}

/** A learner's runs as hand-ins, each at the time that it was last played. An earlier release did not save the list. */
export function runHandIns(learnerId: string): Omit<HandIn, 'name'>[] {
  return Object.values(openSlot<StoredRuns>('runs', { learnerId }).read()?.runs ?? {}).flatMap((stored) => {
    if (!(stored?.until > Date.now()) || !stored.list || !stored.savedAt) return [];
    const { listId, title, language } = stored.list;
    const run = readRun(stored);
    const days = [...(run.days ?? [])];
    // If she showed a code as a guest, the teacher must still see one child.
    const signer = run.guestId ?? learnerId;
    return {
      learnerId: signer,
      listId,
      title,
      language,
      at: stored.savedAt,
      days,
      results: firstResults(run),
    };
  });
}
