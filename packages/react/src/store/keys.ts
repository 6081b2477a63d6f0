type Kind = {
  /** A document of any other version is neither read nor overwritten. */
  version: number;
  /**
   * Whose it is, which decides what erases it. `child` is a learner's or the guest's, and `learner` is never the
   * guest's. Both have the child's id in their key. `children` belongs to all the children of the device.
   */
  owner: 'child' | 'learner' | 'children' | 'teacher';
  /** There are many, told apart by a name at the end of the key. */
  isNamed?: boolean;
  /** How long it is kept after it was last saved. The default is for ever. */
  days?: number;
};

/** Everything that is ever stored. A key is `learn-em:KIND`, then `:CHILD` and `:NAME` where they apply. */
export const KINDS = {
  learners: { version: 1, owner: 'children' },
  progress: { version: 1, owner: 'learner' },
  /** The most that her garden has shown, and the plants that she chose. */
  garden: { version: 1, owner: 'child' },
  /** Each run in it expires by itself: see `RUN_DAYS`. */
  runs: { version: 1, owner: 'child' },
  /** A child's work on one lesson, by its list's id. */
  lesson: { version: 1, owner: 'child', isNamed: true, days: 60 },
  /** Those ids, in a host's own storage, which cannot list its keys. */
  lessons: { version: 1, owner: 'child' },
  /** When a learner last said that the guest's week was not hers. */
  'not-guest': { version: 1, owner: 'learner' },
  /** The year of the scheme that a child is working through on the site, and the weeks that she has finished. */
  scheme: { version: 1, owner: 'child' },
  /** The sentences, clues and pictures of the words that a child has met in teachers' lists. */
  cues: { version: 1, owner: 'child' },
  round: { version: 1, owner: 'child', isNamed: true },
  'arcade-round': { version: 1, owner: 'child', isNamed: true },
  'tiles-round': { version: 1, owner: 'child', isNamed: true },
  /** The words that a child has begun in practice today and not finished. */
  'practice-rounds': { version: 1, owner: 'learner' },
  /** The settings that a child has chosen for herself. */
  settings: { version: 1, owner: 'child' },
  animals: { version: 1, owner: 'child' },
  /** These two are also found with no child in the key, as the whole device's. */
  choice: { version: 1, owner: 'child' },
  arcade: { version: 1, owner: 'child' },
  list: { version: 1, owner: 'teacher', isNamed: true },
  /** A list that was deleted, or an earlier version of one that was changed. */
  'deleted-list': { version: 1, owner: 'teacher', isNamed: true, days: 30 },
  'list-maker': { version: 1, owner: 'teacher' },
  /** Named by a number, so that a new plan can be begun beside one that cannot be read. */
  plan: { version: 1, owner: 'teacher', isNamed: true },
} satisfies Record<string, Kind>;

/** Homework may take weeks, and a learner's finished run waits longer still to be handed in. */
export const RUN_DAYS = { usual: 30, finishedByLearner: 60 };

export const DAY_MS = 86_400_000;

/** The set can grow. */
export type StoredKind = keyof typeof KINDS;

/** Which document of a kind. With no `learnerId`, a child's document is the guest's. */
export type Address = { learnerId?: string; name?: string };

const PREFIX = 'learn-em';
const GUEST = 'guest';

export function rulesOf(kind: StoredKind): Kind {
  return KINDS[kind];
}

export function isChildren(kind: StoredKind): boolean {
  return rulesOf(kind).owner !== 'teacher';
}

export function isOneChilds(kind: StoredKind): boolean {
  return isChildren(kind) && rulesOf(kind).owner !== 'children';
}

/** The key with no child and no name in it. */
export function deviceKey(kind: StoredKind): string {
  return `${PREFIX}:${kind}`;
}

export function keyOf(kind: StoredKind, { learnerId = GUEST, name = '' }: Address = {}): string {
  return (
    deviceKey(kind) + (isOneChilds(kind) ? `:${learnerId}` : '') + (rulesOf(kind).isNamed ? `:${name}` : '')
  );
}

/** Whether a key is ours, though perhaps of a kind that only a later release knows. */
export function isOurKey(key: string): boolean {
  return key.startsWith(`${PREFIX}:`);
}

/** The kind that a key holds, if it is one of ours. */
export function kindOf(key: string): StoredKind | undefined {
  return (Object.keys(KINDS) as StoredKind[]).find((kind) => `${key}:`.startsWith(`${deviceKey(kind)}:`));
}

/** The kind and name of a key, if it belongs to this child. */
export function ownedBy(key: string, learnerId?: string): { kind: StoredKind; name: string } | undefined {
  const kind = kindOf(key);
  if (!kind || !isOneChilds(kind) || (rulesOf(kind).owner === 'learner' && !learnerId)) return undefined;
  const start = keyOf(kind, { learnerId });
  const isTheirs = rulesOf(kind).isNamed ? key.startsWith(start) : key === start;
  return isTheirs ? { kind, name: key.slice(start.length) } : undefined;
}
