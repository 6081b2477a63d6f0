import { browserStore } from '@learn-em/react';
import { useEffect, useSyncExternalStore } from 'react';
import { newId } from '../../teacher/draft/draft';
import { newClass, type Edit } from '../school-class';
import { editClass, editLatest } from './changes';
import { createClassStore, type Classes } from './class-store';
import { transact } from './database';

// Safari before 15.4 has no channel, and catches up when its tab is next shown.
const otherTabs =
  typeof BroadcastChannel === 'function' ? new BroadcastChannel('learn-em-classes') : undefined;

/** It outlives the screen, so that what could not be stored is still there after a visit to another one. */
export const classStore = createClassStore(transact, () => {
  otherTabs?.postMessage('changed');
  browserStore.persist();
});

addEventListener('beforeunload', (event) => {
  const { isSaved, fault } = classStore.read();
  if (!isSaved && fault) event.preventDefault();
});

/** With no id, it makes the teacher's first class. */
export function saveEdit(classId: string | undefined, edit: Edit): Promise<boolean> {
  return classStore.change(
    classId ? editClass(classId, edit) : editLatest(newClass(newId(), 'My class', Date.now()), edit),
  );
}

export function useClasses(): Classes {
  useEffect(() => {
    // Thirty hidden tabs need not each read every change.
    const catchUp = (): void => void (document.hidden || classStore.sync());
    void classStore.sync();
    otherTabs?.addEventListener('message', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      otherTabs?.removeEventListener('message', catchUp);
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, []);
  return useSyncExternalStore(classStore.subscribe, classStore.read);
}
