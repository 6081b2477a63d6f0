import { useEffect, useState } from 'react';
import { useLanguage, type InterfaceLanguage, type Messages } from '@learn-em/react';
import { keepExtraOffline } from '../shell/offline';
import { english, type SiteText } from './english';
import { loadText } from './languages';

/** How long the first screen waits for her language before it starts in English. */
const PATIENCE_MS = 3000;

type Shown = { text: SiteText; messages?: Partial<Messages> };

type SiteLanguage = Shown & {
  status: 'loading' | 'ready' | 'failed';
  /** No language has arrived yet, and it is too soon to fall back on English. */
  isAwaited: boolean;
};

const ENGLISH: Shown = { text: english };

/** The site's text and the library's, which change together. The last language stays until the next has come. */
export function useSiteLanguage(code: InterfaceLanguage): SiteLanguage {
  const library = useLanguage(code);
  const [fetched, setFetched] = useState<{ code: string; text?: SiteText }>();
  const [shown, setShown] = useState<Shown>();

  useEffect(() => {
    if (code === 'en') return;
    let isWanted = true;
    keepExtraOffline(code);
    void loadText(code)
      .catch(() => undefined)
      .then((text) => isWanted && setFetched({ code, text }));
    const timer = setTimeout(() => setShown((before) => before ?? ENGLISH), PATIENCE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code]);

  const own = code === 'en' ? { code, text: english } : fetched;
  const status = own?.code !== code ? 'loading' : own.text ? library.status : 'failed';
  const { messages } = library;
  const isNew = own?.text !== shown?.text || messages !== shown?.messages;
  if (status === 'ready' && own?.text && isNew) setShown({ text: own.text, messages });
  if (status === 'failed' && !shown) setShown(ENGLISH);

  return { ...(shown ?? ENGLISH), status, isAwaited: !shown };
}
