import type { Activity, RoundResult } from '@learn-em/core';
import { gameNamed, languageFor, toPlayableList } from '@learn-em/core/internal';
import type { Keeper } from '../player/keeper';
import { findLms, type Frame, type ScormVersion } from './lms';
import { startSession } from './session';

/** Sends results to the learning management system around this page. With none, it only says so. */
export function keepInLms(version: ScormVersion, activity: Activity, activityId: string): Keeper {
  const lms = findLms(window as Frame, version);
  const session = lms && startSession(lms, activityId);
  if (session) addEventListener('pagehide', session.finish);

  const { game, list, options } = activity;
  const { entries } = toPlayableList(list);
  const source = gameNamed(game)?.source(options ?? {}) ?? 'game';
  // Only right or wrong fits in suspend_data. The rest is in the interactions already sent.
  const defaultResults = session?.marks.map((correct, at): RoundResult => {
    const word = entries[at]?.word ?? '';
    return { game, word, language: languageFor(word, list.language), correct, source, mistakes: 0, hints: 0 };
  });

  return {
    defaultResults,
    onResultsChange: session?.record,
    onComplete: ({ score }) => session?.complete(score),
    notice: () => (session?.isSending() ? undefined : 'notSent'),
  };
}
