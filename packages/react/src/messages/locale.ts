import { useEffect, useState } from 'react';
import type { InterfaceLanguage } from '@learn-em/core/internal';
import type { GradebookMessages } from '../activity/gradebook-messages';
import type { OwnGardenMessages } from '../garden/messages';
import { useIsHydrated } from '../frame/browser';
import type { LearnerMessages } from '../learners/messages';
import type { OwnLessonMessages } from '../lesson/messages';
import type { ActivityMessages } from './activity-messages';

/** The text of every component. A key from a later release is optional, so a whole translation keeps compiling. */
export type Messages = ActivityMessages &
  GradebookMessages &
  Partial<OwnGardenMessages> &
  LearnerMessages &
  OwnLessonMessages;

/** One built-in language. Keys that a host may leave out are required here. */
export type Locale = Required<Messages>;

/** Each language, or the way to fetch it. English needs no row: it is every component's default. */
export type Locales = Partial<Record<InterfaceLanguage, Locale | (() => Promise<Locale>)>>;

export type LanguageStatus = 'loading' | 'ready' | 'failed';

export type LanguageInUse = {
  /** `undefined` for English. Until a language has come, and if it cannot, it is the one that was in use before. */
  messages: Locale | undefined;
  status: LanguageStatus;
};

type Fetch = () => Promise<Locale>;

/** A school's filter may hold a request open for ever. A language that comes later than this is still used. */
const PATIENCE_MS = 4000;

const arrived = /* @__PURE__ */ new WeakMap<Fetch, Locale>();
const requests = /* @__PURE__ */ new WeakMap<Fetch, Promise<unknown>>();

/** Asks once for all the components of a page, and again after a failure. */
function request(fetch: Fetch): Promise<unknown> {
  const asked = requests.get(fetch) ?? fetch().then((locale) => arrived.set(fetch, locale));
  requests.set(fetch, asked);
  asked.catch(() => requests.delete(fetch));
  return asked;
}

/** A language's text, fetched if need be. After a failure it is asked for again when the connection or she comes back. */
export function useLanguageFrom(language: InterfaceLanguage | undefined, locales: Locales): LanguageInUse {
  const row = language && locales[language];
  const [outcome, setOutcome] = useState<{ row: Fetch; hasFailed: boolean }>();
  // A server has fetched nothing, and hydration must draw what it drew.
  const isHydrated = useIsHydrated();
  const wanted = typeof row !== 'function' ? row : isHydrated ? arrived.get(row) : undefined;
  const isHere = typeof row !== 'function' || !!wanted;

  useEffect(() => {
    if (isHere) return;
    let isWanted = true;
    const report = (hasFailed: boolean): void => void (isWanted && setOutcome({ row, hasFailed }));
    const timer = setTimeout(report, PATIENCE_MS, true);
    const ask = (): void =>
      void request(row).then(
        () => report(false),
        () => report(true),
      );
    ask();
    for (const name of ['online', 'focus']) addEventListener(name, ask);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      for (const name of ['online', 'focus']) removeEventListener(name, ask);
      setOutcome(undefined);
    };
  }, [row, isHere]);

  const [last, setLast] = useState(wanted);
  if (isHere && last !== wanted) setLast(wanted);
  if (isHere) return { messages: wanted, status: 'ready' };
  return { messages: last, status: outcome?.row === row && outcome.hasFailed ? 'failed' : 'loading' };
}
