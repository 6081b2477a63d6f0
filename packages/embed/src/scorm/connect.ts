import { pageConnection } from './connection';
import { findLms, type Frame, type ScormVersion } from './lms';
import { startSession, type Session, type SessionOptions } from './session';

/** Starts a session that lasts as long as the page, if a learning management system is there to take it. */
export function connect(
  version: ScormVersion,
  options: Omit<SessionOptions, 'connection'>,
): Session | undefined {
  const lms = findLms(window as Frame, version);
  const session = lms && startSession(lms, { ...options, connection: pageConnection() });
  if (!session) return undefined;
  addEventListener('pagehide', session.finish);
  // A tablet may close a hidden page with no `pagehide`.
  document.addEventListener('visibilitychange', () => document.hidden && session.suspend());
  return session;
}

const NOTICES = { ungraded: 'runNotGraded', waiting: 'runWaiting', refused: 'runNotSent' } as const;

/** The message that tells a child that her results are not arriving, if they are not. */
export function noticeOf(session: Session | undefined): (typeof NOTICES)[keyof typeof NOTICES] | undefined {
  const delivery = session?.delivery() ?? 'refused';
  return delivery === 'sent' ? undefined : NOTICES[delivery];
}
