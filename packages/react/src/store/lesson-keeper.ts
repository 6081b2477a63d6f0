import { mergeWork, readWork, type SavedLesson } from '@learn-em/core/internal';
import { isEqual } from '../frame/is-equal';
import { readDocument, writeDocument } from './document';
import { statusAfter, type KeepingStatus } from './keeping';
import { keyOf } from './keys';
import { listLesson } from './lessons';
import { browserStorage, type ProgressStorage } from './storage';

export type KeptWork = {
  work: SavedLesson;
  status: KeepingStatus;
  /** Goes up when the work was erased from storage, and so must go from the screen. */
  erasures: number;
};

export type LessonKeeper = {
  now(): KeptWork;
  /** Holds `work` at once, then stores it. With none, it only catches up with storage. */
  update(work?: SavedLesson): Promise<void>;
  /** Takes a newer object for the same storage, as an inline prop gives on every render. */
  storeIn(storage: ProgressStorage | undefined): void;
};

type KeeperOptions = {
  storage: ProgressStorage | undefined;
  learnerId: string | undefined;
  /** Nothing done, and what the child starts with. */
  empty: SavedLesson;
  start: SavedLesson;
  onChange: () => void;
};

/** Holds one child's work on one lesson in step with storage, which other tabs and devices may be writing too. */
export function keepLesson({ storage, learnerId, empty, start, onChange }: KeeperOptions): LessonKeeper {
  const key = keyOf('lesson', { learnerId, name: empty.listId });
  let kept: KeptWork = { work: start, status: storage ? 'loading' : 'memory', erasures: 0 };
  let isUnsaved = start.at > 0;
  let wasStored = false;
  let waiting: Promise<void> | undefined;
  let queue = Promise.resolve();

  function show(change: Partial<KeptWork>): void {
    kept = { ...kept, ...change };
    onChange();
  }

  async function exchange(place: ProgressStorage): Promise<void> {
    const document = readDocument('lesson', await place.getItem(key));
    const stored = readWork(document);
    if (document && !stored) throw new Error('The lesson is unreadable.');
    if (stored) {
      const work = mergeWork(stored, kept.work);
      if (!isEqual(work, kept.work)) kept = { ...kept, work };
    } else if (wasStored) {
      // Somebody erased it. Writing our copy back would undo that.
      kept = { ...kept, work: empty, erasures: kept.erasures + 1 };
      isUnsaved = false;
    }
    wasStored = !!stored;
    if (!isUnsaved) return;
    const { work } = kept;
    if (!stored && learnerId && place !== browserStorage) await listLesson(place, learnerId, work.listId);
    await place.setItem(key, writeDocument('lesson', work));
    wasStored = true;
    isUnsaved = kept.work !== work;
  }

  async function catchUp(): Promise<void> {
    waiting = undefined;
    if (!storage) return;
    // A move has been drawn already, and storing it seldom brings any news.
    const drawn = isUnsaved && kept;
    const status = await statusAfter(exchange(storage), () => show({ status: 'failed' }));
    if (kept !== drawn || status !== kept.status) show({ status });
  }

  return {
    now: () => kept,
    storeIn: (latest) => void (storage = latest),
    update(work) {
      if (work) {
        isUnsaved = true;
        show({ work });
      }
      // The moves made while storage is busy are stored together.
      return (waiting ??= queue = queue.then(catchUp));
    },
  };
}
