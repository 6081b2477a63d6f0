import type { RoundResult } from '@learn-em/core';
import { interactionFields } from './interaction';
import type { Lms } from './lms';
import { fromSuspendData, toSuspendData } from './suspend-data';
import { duration } from './time';

/** One launch of an activity by a learning management system. */
export type Session = {
  /** Whether each word of earlier launches was right. */
  marks: readonly boolean[];
  /** False in review or preview, after the finish, and while the last write has failed. */
  isSending(): boolean;
  /** Reports the last of `results`, which are the first rounds of every word so far. */
  record(results: readonly RoundResult[]): void;
  complete(score: number): void;
  finish(): void;
};

const NAMES = {
  '1.2': { core: 'cmi.core.', mode: 'lesson_mode', status: 'lesson_status', normalExit: '' },
  '2004': { core: 'cmi.', mode: 'mode', status: 'completion_status', normalExit: 'normal' },
};

/** Starts talking to `lms`, or returns nothing if it refuses. `listId` changes whenever the activity does. */
export function startSession(lms: Lms, listId: string, now: () => number = Date.now): Session | undefined {
  if (!lms.start()) return undefined;
  const { version } = lms;
  const { core, mode, status, normalExit } = NAMES[version];
  const launchedAt = now();
  const marks = fromSuspendData(listId, lms.get('cmi.suspend_data'));
  const wasComplete = /^(completed|passed|failed)$/.test(lms.get(core + status));

  // Moodle accepts a grade in review mode, so a replay would overwrite the real one. Credit may be empty.
  let isWritable =
    !/^(review|browse)$/.test(lms.get(core + mode)) && lms.get(`${core}credit`) !== 'no-credit';
  let isScored = wasComplete && marks.length > 0 && lms.get(`${core}score.raw`) !== '';
  let isFinished = false;
  let hasFailed = false;
  let wordStartedAt = launchedAt;

  const save = (fields: [name: string, value: string][]): void => {
    if (!isWritable) return;
    const accepted = fields.map(([name, value]) => lms.set(name, value));
    lms.set(`${core}session_time`, duration(now() - launchedAt, version));
    hasFailed = !lms.commit() || accepted.includes(false);
  };

  const unfinished: [string, string][] = [
    [core + status, 'incomplete'],
    [`${core}exit`, 'suspend'],
  ];
  if (!isScored) save(unfinished);

  return {
    marks,
    isSending: () => isWritable && !hasFailed,
    record(results) {
      const result = results[results.length - 1];
      if (!isWritable || isScored || !result) return;
      const answer = { result, place: results.length - 1, startedAt: wordStartedAt, endedAt: now() };
      wordStartedAt = answer.endedAt;
      // Interactions are optional in 1.2 and may stop at 250 in 2004, so a refusal here is not a failure.
      const entry = `cmi.interactions.${Number(lms.get('cmi.interactions._count')) || 0}.`;
      for (const [name, value] of interactionFields(answer, version)) lms.set(entry + name, value);
      const marksSoFar = results.map(({ correct }) => correct);
      save([['cmi.suspend_data', toSuspendData(listId, marksSoFar)]]);
    },
    complete(score) {
      // The first score stands: playing again is practice.
      if (isScored) return;
      isScored = true;
      const fields: [string, string][] = [
        [`${core}score.min`, '0'],
        [`${core}score.max`, '100'],
        [`${core}score.raw`, String(score)],
        [core + status, 'completed'],
        [`${core}exit`, normalExit],
      ];
      if (version === '2004') fields.unshift(['cmi.score.scaled', String(score / 100)]);
      save(fields);
    },
    finish() {
      if (isFinished) return;
      isFinished = true;
      save([]);
      isWritable = false;
      lms.finish();
    },
  };
}
