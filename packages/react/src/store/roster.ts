import { progressKey, ROSTER_KEY, type ProgressStorage } from './storage';

/** A child who keeps a garden on this device. Either `name` or `picture` may be empty. */
export type Learner = { id: string; name: string; picture: string };

/** Who has a garden here, and who played last. `current` is empty for a guest. */
export type Roster = { version: 1; current: string; learners: Learner[] };

export const MAX_NAME_LENGTH = 20;

function emptyRoster(): Roster {
  return { version: 1, current: '', learners: [] };
}

function isLearner(value: Partial<Learner> | null): boolean {
  return [value?.id, value?.name, value?.picture].every((field) => typeof field === 'string');
}

/** Rejects if storage fails, or holds something that this release must not overwrite. */
export async function loadRoster(storage: ProgressStorage): Promise<Roster> {
  const text = (await storage.getItem(ROSTER_KEY)) ?? null;
  const roster = text === null ? emptyRoster() : (JSON.parse(text) as Roster);
  if (roster.version !== 1 || !roster.learners.every(isLearner))
    throw new Error('The learners are unreadable.');
  return roster;
}

/** Changes what is stored now, not what this tab saw earlier, so that another tab's new learner survives. */
export async function changeRoster(
  storage: ProgressStorage,
  change: (now: Roster) => Roster,
): Promise<Roster> {
  const roster = change(await loadRoster(storage));
  if (roster.learners.length > 0) await storage.setItem(ROSTER_KEY, JSON.stringify(roster));
  else await storage.removeItem(ROSTER_KEY);
  return roster;
}

export async function removeLearner(storage: ProgressStorage, id: string): Promise<Roster> {
  await storage.removeItem(progressKey(id));
  // The player page keeps a child's place in each activity here, with what they typed.
  await storage.removeItem(`learn-em:runs:${id}`);
  return changeRoster(storage, (roster) => ({
    ...roster,
    learners: roster.learners.filter((one) => one.id !== id),
  }));
}

export function nameOf({ name, picture }: Omit<Learner, 'id'>): string {
  return `${picture} ${name.trim()}`.trim();
}
