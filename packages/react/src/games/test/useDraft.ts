import { useEffect, useRef } from 'react';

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
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const save = useRef(onSave);
  useEffect(() => {
    save.current = onSave;
  });
  // A late save would go to the next word.
  useEffect(() => () => clearTimeout(timer.current), [word]);

  const { draft } = Object(saved) as { draft?: unknown };
  const drop = (): void => clearTimeout(timer.current);
  return {
    saved: typeof draft === 'string' ? draft : '',
    onTextChange(text) {
      drop();
      timer.current = setTimeout(() => save.current({ draft: text }), PAUSE_MS);
    },
    drop,
  };
}
