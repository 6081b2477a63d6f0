import { eraseChild } from './children';
import { readDocument, writeDocument } from './document';
import { keyOf } from './keys';
import type { ProgressStorage } from './storage';
import { announceChange } from './watch';

/** A child who keeps a garden on this device. Either `name` or `picture` may be empty. */
export type Learner = {
  id: string;
  name: string;
  picture: string;
  /** The ids under which her progress has come from other devices. */
  otherIds?: readonly string[];
};

/** Who has a garden here, and who played last. `current` is empty for a guest. */
export type Roster = { current: string; learners: Learner[] };

export const MAX_NAME_LENGTH = 20;

export function tidyName(name: string): string {
  return [...name.trim()].slice(0, MAX_NAME_LENGTH).join('');
}

function isLearner(value: Partial<Learner> | null): boolean {
  const otherIds = value?.otherIds ?? [];
  return (
    Array.isArray(otherIds) &&
    [value?.id, value?.name, value?.picture, ...otherIds].every((field) => typeof field === 'string')
  );
}

/** Rejects if storage fails, or holds something that this release must not overwrite. */
export async function loadRoster(storage: ProgressStorage): Promise<Roster> {
  const text = await storage.getItem(keyOf('learners'));
  const roster = readDocument<Roster>('learners', text) ?? { current: '', learners: [] };
  if (!roster.learners.every(isLearner)) throw new Error('The learners are unreadable.');
  return roster;
}

/** Changes what is stored now, not what this tab saw earlier, so that another tab's new learner survives. */
export async function changeRoster(
  storage: ProgressStorage,
  change: (now: Roster) => Roster,
): Promise<Roster> {
  const roster = change(await loadRoster(storage));
  if (roster.learners.length > 0) await storage.setItem(keyOf('learners'), writeDocument('learners', roster));
  else await storage.removeItem(keyOf('learners'));
  announceChange();
  return roster;
}

export async function removeLearner(storage: ProgressStorage, id: string): Promise<Roster> {
  await eraseChild(storage, id);
  return changeRoster(storage, (roster) => ({
    current: roster.current === id ? '' : roster.current,
    learners: roster.learners.filter((one) => one.id !== id),
  }));
}

export function nameOf({ name, picture }: Omit<Learner, 'id'>): string {
  return `${picture} ${name.trim()}`.trim();
}
