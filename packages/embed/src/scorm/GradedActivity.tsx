import { useState, type ReactElement } from 'react';
import type { Activity, RoundResult } from '@learn-em/core';
import { gameNamed, languageFor, toPlayableList } from '@learn-em/core/internal';
import { ActivityRunner } from '@learn-em/react/internal';
import { Notice } from '../player/Notice';
import type { PlayerProps } from '../player/player-props';
import { findLms, type Frame, type ScormVersion } from './lms';
import { startSession, type Session } from './session';

function connect(version: ScormVersion, activityId: string): Session | undefined {
  const lms = findLms(window as Frame, version);
  const session = lms && startSession(lms, activityId);
  if (session) addEventListener('pagehide', session.finish);
  return session;
}

/** Only right or wrong fits in suspend_data. The rest is in the interactions already sent. */
function resultsOf({ game, list, options = {} }: Activity, marks: readonly boolean[]): RoundResult[] {
  const { entries } = toPlayableList(list);
  const source = gameNamed(game)?.source(options) ?? 'game';
  return marks.map((correct, at) => {
    const word = entries[at]?.word ?? '';
    return { game, word, language: languageFor(word, list.language), correct, source, mistakes: 0, hints: 0 };
  });
}

/** An activity whose results go to the learning management system around the page. With none, it says so. */
export function GradedActivity({
  version,
  activityId,
  ...props
}: PlayerProps & { version: ScormVersion }): ReactElement {
  const [session] = useState(() => connect(version, activityId));
  const [defaultResults] = useState(() => resultsOf(props.activity, session?.marks ?? []));
  const [isSending, setSending] = useState(!!session?.isSending());

  function send(write: (session: Session) => void): void {
    if (!session) return;
    write(session);
    setSending(session.isSending());
  }

  return (
    <>
      <ActivityRunner
        {...props}
        defaultResults={defaultResults}
        onResultsChange={(results) => send(({ record }) => record(results))}
        onComplete={({ score }) => send(({ complete }) => complete(score))}
      />
      <Notice notice={!isSending && 'runNotSent'} messages={props.messages} />
    </>
  );
}
