import { useReducer, useState, type ReactElement } from 'react';
import type { Activity } from '@learn-em/core';
import { entriesToPlay, gameNamed, languageFor, readRun, type SavedRun } from '@learn-em/core/internal';
import { ActivityRunner, gradebookMessages } from '@learn-em/react/internal';
import { Notice } from '../player/Notice';
import type { PlayerProps } from '../player/player-props';
import { pageConnection } from './connection';
import { findLms, type Frame, type ScormVersion } from './lms';
import { startSession, type Session, type SessionOptions } from './session';
import type { Step, SuspendedRun } from './suspended-run';

const NOTICES = { ungraded: 'runNotGraded', waiting: 'runWaiting', refused: 'runNotSent' } as const;

function connect(version: ScormVersion, options: Omit<SessionOptions, 'connection'>): Session | undefined {
  const lms = findLms(window as Frame, version);
  const session = lms && startSession(lms, { ...options, connection: pageConnection() });
  if (!session) return undefined;
  addEventListener('pagehide', session.finish);
  // A tablet may close a hidden page with no `pagehide`.
  document.addEventListener('visibilitychange', () => document.hidden && session.suspend());
  return session;
}

/** Of each result, suspend_data has right or wrong, and a test's misspelling. The rest is in the interactions sent. */
function runOf(
  { game, list, options = {} }: Activity,
  words: string[],
  { marks, step }: SuspendedRun,
): SavedRun {
  const source = gameNamed(game)?.source(options) ?? 'game';
  const results = words.flatMap((word, at) => {
    const mark = marks[at];
    if (mark === undefined) return [];
    const verdict = mark === 'unfinished' ? { correct: false, unfinished: true } : { correct: mark };
    const typed = step.misspelt?.[at];
    return {
      game,
      word,
      language: languageFor(word, list.language),
      source,
      mistakes: 0,
      hints: 0,
      ...verdict,
      ...(mark === false && typeof typed === 'string' && { typed }),
    };
  });
  return readRun({ ...step, results });
}

/** A test explains its misses at the end, which may come in a later launch. Its words are answered in order. */
function stepOf(run: SavedRun): Step {
  if (!run.isTest) return run;
  return { misspelt: run.results.map(({ correct, typed }) => (correct ? 0 : (typed ?? 0))) };
}

/** An activity whose results go to the learning management system around the page. With none, it says so. */
export function GradedActivity({
  version,
  activityId,
  ...props
}: PlayerProps & { version: ScormVersion }): ReactElement {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [{ session, defaultRun }] = useState(() => {
    const game = gameNamed(props.activity.game);
    const words = entriesToPlay(game, props.activity.list).map(({ word }) => word);
    const options = { listId: activityId, words, isTest: game?.isTest, onChange: () => redraw() };
    const session = connect(version, options);
    return { session, defaultRun: session && runOf(props.activity, words, session) };
  });
  const [hasSeenSummary, setSeenSummary] = useState(false);
  const isScored = hasSeenSummary || !!defaultRun?.retry;
  const delivery = session?.delivery() ?? 'refused';
  const notice = delivery === 'sent' ? isScored && 'runScored' : NOTICES[delivery];

  return (
    <>
      <Notice>{notice && (props.messages ?? gradebookMessages)[notice]}</Notice>
      <ActivityRunner
        {...props}
        defaultRun={defaultRun}
        hidesHandIn={!!session}
        // Playing again is practice, so the portal keeps the run that it graded.
        onRunChange={(run) => run.restarts === 0 && session?.record(run.results, stepOf(run))}
        onComplete={({ results }) => setSeenSummary(results.length > 0)}
      />
    </>
  );
}
