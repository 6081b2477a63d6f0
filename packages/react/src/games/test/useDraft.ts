import { useCallback, useEffect, useRef } from 'react';

/** A save redraws the whole run, so it waits for a pause in the typing. */
const PAUSE_MS = 400;

type Draft = {
  /** What had been written of this word when the page was last open. */
  saved: string;
  onTextChange: (text: string) => void;
  /** Call it when the answer is taken. */
  drop: () => void;
};

/** Keeps a half-written answer through a reload. */
export function useDraft(word: string, saved: unknown, onSave: (saved: unknown) => void): Draft {
  const unsaved = useRef<{ text: string; timer: ReturnType<typeof setTimeout> }>(undefined);
  const save = useRef(onSave);
  useEffect(() => {
    save.current = onSave;
  });

  const drop = useCallback((): void => {
    clearTimeout(unsaved.current?.timer);
    unsaved.current = undefined;
  }, []);
  const saveNow = useCallback((): void => {
    const draft = unsaved.current?.text;
    drop();
    if (draft !== undefined) save.current({ draft });
  }, [drop]);

  // A late save would go to the next word.
  useEffect(() => drop, [word, drop]);
  useEffect(() => {
    addEventListener('pagehide', saveNow);
    // A tablet may close a hidden page with no `pagehide`.
    document.addEventListener('visibilitychange', saveNow);
    return () => {
      removeEventListener('pagehide', saveNow);
      document.removeEventListener('visibilitychange', saveNow);
    };
  }, [saveNow]);

  const { draft } = Object(saved) as { draft?: unknown };
  return {
    saved: typeof draft === 'string' ? draft : '',
    onTextChange(text) {
      drop();
      unsaved.current = { text, timer: setTimeout(saveNow, PAUSE_MS) };
    },
    drop,
  };
}
