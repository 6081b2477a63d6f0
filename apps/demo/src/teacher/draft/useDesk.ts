import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Desk } from './desk';
import { openDesk } from './held-desk';
import { COULD_NOT_LOAD, readOpenList } from './reading';
import { sweepBin, watchLists } from './shelf';

/** Long enough not to read each half-typed word. */
const TYPING_PAUSE = 300;

/** The desk, with its list read again whenever the text changes. The screen is drawn again with each new state. */
export function useDesk(): Desk {
  const [desk] = useState(openDesk);
  const { draft } = useSyncExternalStore(desk.subscribe, () => desk.state);
  const { id, isStale, text, choices, language, found } = draft;
  const needsReading = isStale || (!found.isRead && text.trim() !== '');
  const lastText = useRef(text);

  useEffect(() => {
    const isTyping = text !== lastText.current && Math.abs(text.length - lastText.current.length) < 8;
    lastText.current = text;
    if (!needsReading) return;
    const read = (): Promise<void> => readOpenList(desk).catch(() => desk.show({ problem: COULD_NOT_LOAD }));
    const timer = setTimeout(read, isTyping ? TYPING_PAUSE : 0);
    return () => clearTimeout(timer);
  }, [desk, id, needsReading, text, choices, language]);

  useEffect(() => {
    // A held desk has missed whatever other tabs did while the teacher was on another screen.
    desk.follow();
    return watchLists(() => desk.follow());
  }, [desk]);
  useEffect(sweepBin, []);

  return desk;
}
