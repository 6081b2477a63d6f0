import { fingerprint } from '@learn-em/core/internal';
import { browserStorage } from '@learn-em/react';
import type { SettingsOwner } from '@learn-em/react/internal';
import { pageConnection } from './connection';
import { findLms, type Frame, type ScormVersion } from './lms';
import { startSession, type Session, type SessionOptions } from './session';

const LEARNER_ID = { '1.2': 'cmi.core.student_id', '2004': 'cmi.learner_id' };

/** A session, and a stand-in for the portal's id of the child, if it gives one. */
export type Launch = Session & { learnerId?: string };

/** Starts a session that lasts as long as the page, if a learning management system is there to take it. */
export function connect(
  version: ScormVersion,
  options: Omit<SessionOptions, 'connection'>,
): Launch | undefined {
  const lms = findLms(window as Frame, version);
  const session = lms && startSession(lms, { ...options, connection: pageConnection() });
  if (!lms || !session) return undefined;
  addEventListener('pagehide', session.finish);
  // A tablet may close a hidden page with no `pagehide`.
  document.addEventListener('visibilitychange', () => document.hidden && session.suspend());
  const id = lms.get(LEARNER_ID[version]);
  return { ...session, learnerId: id ? `portal-${fingerprint(id)}` : undefined };
}

/** Her settings stay in this browser, where every package finds them. The portal says who she is. */
export function settingsOwnerOf(launch: Launch | undefined): SettingsOwner {
  return { storage: browserStorage, learnerId: launch?.learnerId };
}

const NOTICES = { ungraded: 'runNotGraded', waiting: 'runWaiting', refused: 'runNotSent' } as const;

/** The message that tells a child that her results are not arriving, if they are not. */
export function noticeOf(session: Session | undefined): (typeof NOTICES)[keyof typeof NOTICES] | undefined {
  const delivery = session?.delivery() ?? 'refused';
  return delivery === 'sent' ? undefined : NOTICES[delivery];
}
