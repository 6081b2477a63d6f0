import type { RoundResult } from '@learn-em/core';
import { scoreOf } from '@learn-em/core/internal';
import type { Connection } from './connection';
import { interactionFields } from './interaction';
import type { Field, Lms } from './lms';
import { openOutbox, type Delivery } from './outbox';
import { resumeRun, suspendRun, type Step, type SuspendedRun } from './suspended-run';
import { duration } from './time';

/** One launch of an activity by a learning management system. `marks` and `step` are those of earlier launches. */
export type Session = SuspendedRun & {
  /** `ungraded` in review, in preview and without credit. `refused` after the finish. */
  delivery(): Delivery | 'ungraded';
  /**
   * Takes each word's first round so far, in any order. It reports those that are new, and the score with the last
   * of them. The step waits for `suspend` or `finish`, since a runtime may block the page while it commits.
   */
  record(results: readonly RoundResult[], step?: Step): void;
  /** Saves the step, for a page that may be closed without warning. */
  suspend(): void;
  finish(): void;
};

export type SessionOptions = {
  /** Changes whenever the activity does. */
  listId: string;
  words: readonly string[];
  /** A finished test or lesson stays suspended. After a normal exit, 2004 would start a new attempt at the next launch. */
  isTest?: boolean;
  /** How `suspend_data` is read and written, where it holds more than this one run. */
  format?: { read(data: string): SuspendedRun; write(): string };
  connection: Connection;
  /** Called whenever `delivery` may have changed. */
  onChange: () => void;
  now?: () => number;
};

const NAMES = {
  '1.2': { core: 'cmi.core.', mode: 'lesson_mode', status: 'lesson_status', normalExit: '' },
  '2004': { core: 'cmi.', mode: 'mode', status: 'completion_status', normalExit: 'normal' },
};

/** Starts talking to `lms`, or returns nothing if it refuses. */
export function startSession(lms: Lms, options: SessionOptions): Session | undefined {
  if (!lms.start()) return undefined;
  const { core, mode } = NAMES[lms.version];
  const data = lms.get('cmi.suspend_data');
  const resumed = options.format?.read(data) ?? resumeRun(options.listId, data);
  // Moodle accepts a grade in review mode, so a replay would overwrite the real one. Credit may be empty.
  const isGraded =
    !/^(review|browse)$/.test(lms.get(core + mode)) && lms.get(`${core}credit`) !== 'no-credit';
  return isGraded
    ? gradedSession(lms, resumed, options, isNewer(options.listId, data))
    : ungradedSession(lms, resumed);
}

/** Whether a later release's package wrote this list's `suspend_data`. We read runs to `v2` and lessons to `l1`. */
function isNewer(listId: string, data: string): boolean {
  const [, kind, version, id] = /^([vl])(\d+)\.(\w+)/.exec(data.trim()) ?? [];
  return id === listId && Number(version) > (kind === 'v' ? 2 : 1);
}

function ungradedSession(lms: Lms, resumed: SuspendedRun): Session {
  const { core, mode, status } = NAMES[lms.version];
  let isFinished = false;
  return {
    ...resumed,
    delivery: () => 'ungraded',
    record() {},
    suspend() {},
    finish() {
      if (isFinished) return;
      isFinished = true;
      // Moodle's 1.2 runtime turns `not attempted` into `completed` at the finish, and grades it 0.
      const isPreview = lms.version === '1.2' && lms.get(core + mode) === 'browse';
      if (isPreview && /^(not attempted)?$/.test(lms.get(core + status))) lms.set(core + status, 'browsed');
      lms.finish();
    },
  };
}

function gradedSession(
  lms: Lms,
  resumed: SuspendedRun,
  options: SessionOptions,
  leavesData: boolean,
): Session {
  const { listId, words, connection, onChange, now = Date.now } = options;
  const { version } = lms;
  const { core, status, normalExit } = NAMES[version];
  const exit = options.isTest ? 'suspend' : normalExit;
  const outbox = openOutbox(lms, connection, onChange);
  const places = new Map(words.map((word, place) => [word, place]));
  const marks = words.map((_, place) => resumed.marks[place]);
  const launchedAt = now();
  const wasComplete = /^(completed|passed|failed)$/.test(lms.get(core + status));

  let { step } = resumed;
  const wasScored = wasComplete && resumed.marks.length > 0 && lms.get(`${core}score.raw`) !== '';
  let isFinished = false;
  let wordStartedAt = launchedAt;
  const earlierAnswers = Number(lms.get('cmi.interactions._count')) || 0;
  // Numbered here, because the runtime knows nothing of the answers that are waiting for a connection.
  const answered: string[] = [];

  const time = (): Field => [`${core}session_time`, duration(now() - launchedAt, version)];
  const place = (at: Step): Field[] =>
    leavesData
      ? []
      : [['cmi.suspend_data', options.format?.write() ?? suspendRun(listId, { marks, step: at })]];

  /** A word's first mark stands, unless the word was left unfinished. */
  function answerFields(result: RoundResult): Field[] {
    const at = places.get(result.word) ?? -1;
    const isNew = marks[at] === 'unfinished' ? !result.unfinished : marks[at] === undefined && !wasScored;
    if (at < 0 || !isNew) return [];
    marks[at] = result.unfinished ? 'unfinished' : result.correct;
    if (!answered.includes(result.word)) answered.push(result.word);
    const answer = { result, place: at, startedAt: wordStartedAt, endedAt: now() };
    wordStartedAt = answer.endedAt;
    const entry = `cmi.interactions.${earlierAnswers + answered.indexOf(result.word)}.`;
    return interactionFields(answer, version).map(([name, value]) => [entry + name, value]);
  }

  /** The score goes with the last mark, so that a child who leaves before the summary still has it. */
  function statusFields(): Field[] {
    if (marks.includes(undefined)) {
      return [
        [core + status, 'incomplete'],
        [`${core}exit`, 'suspend'],
      ];
    }
    // A sort with nothing to sort must not hold the child back, and has nothing to score.
    if (marks.length === 0) return [[core + status, 'completed']];
    const score = scoreOf(marks.map((mark) => ({ correct: mark === true })));
    const fields: Field[] = [
      [`${core}score.min`, '0'],
      [`${core}score.max`, '100'],
      [`${core}score.raw`, String(score)],
      [core + status, 'completed'],
      [`${core}exit`, exit],
    ];
    return version === '2004' ? [['cmi.score.scaled', String(score / 100)], ...fields] : fields;
  }

  if (!wasScored) outbox.send([...statusFields(), time()]);
  else if (options.isTest) outbox.send([[`${core}exit`, exit]]);

  return {
    ...resumed,
    delivery: () => (isFinished ? 'refused' : outbox.delivery()),
    record(results, latest = {}) {
      step = latest;
      const answers = isFinished ? [] : results.flatMap(answerFields);
      if (answers.length > 0) outbox.send([...answers, ...place({}), ...statusFields(), time()]);
    },
    suspend: () => outbox.send([...place(step), time()]),
    finish() {
      if (isFinished) return;
      isFinished = true;
      outbox.close([...place(step), time()]);
      lms.finish();
      onChange();
    },
  };
}
