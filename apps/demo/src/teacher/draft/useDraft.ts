import { readWordList } from '@learn-em/core/import';
import { useCallback, useEffect, useRef, useState } from 'react';
import { isBlank, newDraft, type Draft } from './draft';
import { isAnotherList, startedOver, withRead } from './edits';
import { deleteList, LIST_KEY, loadList, loadSetting, saveList, saveSetting } from './shelf';

export type Change = (change: (draft: Draft) => Draft) => void;

export type Desk = {
  draft: Draft;
  /** Changes the open list, or puts another in its place, and saves at once. */
  change: Change;
  /** Why the last paste, file or link gave no list. */
  problem: string;
  setProblem: (problem: string) => void;
  isKept: boolean;
};

/** Long enough not to read each half-typed word. */
const TYPING_PAUSE = 300;

/** The open list: kept in the browser, and read again whenever its text changes. */
export function useDraft(): Desk {
  const [draft, setDraft] = useState(() => loadList(loadSetting('openList')) ?? newDraft());
  const [problem, setProblem] = useState('');
  const [isKept, setIsKept] = useState(true);
  const latest = useRef(draft);
  /** The text that the table last matched. */
  const settled = useRef(draft.text);

  const show = useCallback((next: Draft): void => {
    if (next.id !== latest.current.id || !next.isStale) settled.current = next.text;
    latest.current = next;
    setDraft(next);
  }, []);

  const change = useCallback<Change>(
    (edit) => {
      const next = edit(latest.current);
      if (next.id !== latest.current.id) setProblem('');
      show(next);
      if (isBlank(next)) deleteList(next.id);
      else setIsKept(saveList(next));
      saveSetting('openList', next.id);
    },
    [show],
  );

  const { id, isStale, text, file, choices, language } = draft;
  useEffect(() => {
    if (!isStale) return;
    let isCurrent = true;
    const isNewText = text !== settled.current;

    async function read(): Promise<void> {
      const source = file?.bytes ?? text;
      let result = await readWordList(source, { ...choices, language, fileName: file?.name });
      // A choice of column or language made for one paste must not spoil the next.
      const isOther = isNewText && (!result.ok || isAnotherList(latest.current, result));
      if (isOther) result = await readWordList(source);
      if (!isCurrent) return;
      setProblem(result.ok || !(file || text.trim()) ? '' : result.error.message);
      const outcome = result;
      if (!outcome.ok) return;
      if (isOther && isAnotherList(latest.current, outcome)) {
        saveList({ ...latest.current, text: settled.current });
        change((old) => withRead(startedOver(old), outcome));
      } else change((old) => withRead(isOther ? { ...old, choices: {} } : old, outcome));
    }

    const isTyping = isNewText && Math.abs(text.length - settled.current.length) < 8;
    const timer = setTimeout(
      () => read().catch(() => setProblem(COULD_NOT_LOAD)),
      isTyping ? TYPING_PAUSE : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [id, isStale, text, file, choices, language, change]);

  useEffect(() => {
    // Another tab has changed this list. Taking its copy means that our next save does not undo its work.
    function follow({ key }: StorageEvent): void {
      const theirs = key === LIST_KEY + id ? loadList(id) : undefined;
      if (theirs) show({ ...theirs, isStale: false, warnings: latest.current.warnings });
    }
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [id, show]);

  return { draft, change, problem, setProblem, isKept };
}

export const COULD_NOT_LOAD =
  'Part of this page could not be loaded. Check the connection, then reload. Your list is safe.';
