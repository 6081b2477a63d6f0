import { mergeWork, readWork, type SavedLesson } from '@learn-em/core/internal';
import { readDocument, writeDocument } from './document';
import { keyOf } from './keys';
import { openSlot, slotNames } from './slot';
import type { ProgressStorage } from './storage';

/** A child's lessons in this browser. With no `learnerId`, she is the guest. Looking clears away expired ones. */
export function storedLessons(learnerId?: string): SavedLesson[] {
  return slotNames('lesson', learnerId).flatMap(
    (name) => readWork(openSlot('lesson', { learnerId, name }).read()) ?? [],
  );
}

/** Whether the guest has played any of a lesson, which is too much to erase with one tap. */
export function hasGuestWeek(): boolean {
  return storedLessons().some(({ rounds }) => rounds.length > 0);
}

/** Since when the guest's work may be this learner's. She has said that anything earlier is not. */
export function mayBeHersSince(learnerId: string): number {
  return Number(openSlot<{ at: number }>('not-guest', { learnerId }).read()?.at) || 0;
}

export function disownGuest(learnerId: string): void {
  const at = Math.max(Date.now(), ...storedLessons().map((work) => work.at)) + 1;
  openSlot('not-guest', { learnerId }).change(() => ({ at }));
}

/** Gives a learner the guest's lessons that were last played at or after `since`. */
export function adoptLessons(learnerId: string, since: number): void {
  for (const guest of storedLessons().filter(({ at }) => at >= since)) {
    const name = guest.listId;
    // Her own is left alone if it is damaged, since merging it throws.
    const isMoved = openSlot('lesson', { learnerId, name }).change((own) =>
      own ? mergeWork(readWork(own) as SavedLesson, guest) : guest,
    );
    if (isMoved) openSlot('lesson', { name }).change(() => undefined);
  }
}

async function listedIds(storage: ProgressStorage, learnerId: string): Promise<string[]> {
  const text = await storage.getItem(keyOf('lessons', { learnerId }));
  return readDocument<{ ids: string[] }>('lessons', text)?.ids ?? [];
}

/** Notes a lesson in a host's storage, so that erasing the child can find it. */
export async function listLesson(storage: ProgressStorage, learnerId: string, listId: string): Promise<void> {
  const ids = await listedIds(storage, learnerId);
  if (ids.includes(listId)) return;
  await storage.setItem(keyOf('lessons', { learnerId }), writeDocument('lessons', { ids: [...ids, listId] }));
}

/** The keys of a child's lessons in a host's storage, and of the list of them. */
export async function lessonKeys(storage: ProgressStorage, learnerId: string): Promise<string[]> {
  const ids = await listedIds(storage, learnerId).catch(() => []);
  const keys = ids.map((name) => keyOf('lesson', { learnerId, name }));
  return keys.length > 0 ? [...keys, keyOf('lessons', { learnerId })] : [];
}
